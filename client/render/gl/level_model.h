#pragma once

#include "client/render/gl/program.h"
#include "client/render/scene/level_mesh.h"
#include "client/render/scene/light_volume.h"

namespace breakwater::render {

/// A map's brushes and baked light, on the GPU.
class LevelModel {
public:
    explicit LevelModel(const GameMap& map);

    struct Selection {
        Matrix view_projection;
        Vec3 eye;                              ///< Near chunks are drawn first, so that they hide the rest cheaply.
        std::span<const Vec3> device_offsets;  ///< If empty, moving devices are not drawn.
        bool glass = false;                    ///< True draws only the glass, and false everything else.
    };

    /// `program` must use world.vert.
    void draw(const Program& program, const Selection& selection, DrawCounts& tally);

    /// Draws caps over the solids that the plane at `y` cuts.
    void draw_section(const Program& program, float y, std::span<const Vec3> device_offsets, DrawCounts& tally);

    /// The bounds of the solid brushes.
    [[nodiscard]] const Box& bounds() const { return bounds_; }

    [[nodiscard]] const Sky& sky() const { return scenery_.sky; }

    /// The volume's layout only: its cells have been moved to a texture.
    [[nodiscard]] const LightVolume& light() const { return light_; }

private:
    Scenery scenery_;
    std::vector<Material> materials_;
    Box bounds_;
    LightVolume light_;
    Texture light_texture_;
    Mesh mesh_;
    std::vector<MeshChunk> chunks_;
    Mesh section_mesh_;
    LevelMesh section_;

    // Scratch lists, kept between draws to avoid allocating.
    std::vector<std::pair<float, const MeshChunk*>> in_sight_;
    std::vector<GLsizei> counts_;
    std::vector<const void*> offsets_;
};

}  // namespace breakwater::render
