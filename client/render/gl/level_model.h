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
        std::span<const Vec3> device_offsets;  ///< With none, movers are left out.
        bool glass = false;                    ///< Only the glass, or all but the glass.
    };

    /// `program` starts with world.vert.
    void draw(const Program& program, const Selection& selection, DrawCounts& tally);

    /// Closes the solids that the plane at `y` cuts.
    void draw_section(const Program& program, float y, std::span<const Vec3> device_offsets, DrawCounts& tally);

    /// Of the solids.
    [[nodiscard]] const Box& bounds() const { return bounds_; }

    [[nodiscard]] const Sky& sky() const { return scenery_.sky; }

    /// Without its cells, which are in a texture.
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

    // Kept between draws for their memory.
    std::vector<std::pair<float, const MeshChunk*>> in_sight_;
    std::vector<GLsizei> counts_;
    std::vector<const void*> offsets_;
};

}  // namespace breakwater::render
