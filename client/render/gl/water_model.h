#pragma once

#include "client/render/gl/program.h"
#include "client/render/scene/camera_rig.h"
#include "client/render/scene/water_sheet.h"

namespace breakwater::render {

/// A map's liquids, on the GPU. They read the scene behind them from the scene_colour and scene_depth units.
class WaterModel {
public:
    WaterModel(const Moment& moment, const Box& solids, Quality quality);

    /// Whether `water` has the same surface outlines that this model was built for.
    [[nodiscard]] bool fits(const Water& water) const;

    /// Takes in the waves, and finds the surfaces that the shot shows.
    void update(const Moment& moment, const Shot& shot, float dt);

    [[nodiscard]] bool is_in_sight() const;

    /// The height of the surface that gets a true reflection, if any does.
    [[nodiscard]] std::optional<float> mirror_level() const { return mirror_level_; }

    void draw(const Moment& moment, const Shot& shot, DrawCounts& tally);

private:
    struct Pool {
        WaterSheet sheet;
        Texture waves;
        bool in_sight = false;
        float unshaded_time = 0;  ///< Seconds since the texels were last updated.
    };

    void choose_mirror(const Moment& moment, const Shot& shot);
    void draw_diver_view(const Moment& moment, const Viewpoint& viewpoint, DrawCounts& tally);
    void draw_surface(const Moment& moment, const Shot& shot, int index, DrawCounts& tally);
    void draw_built(DrawCounts& tally);

    std::shared_ptr<const Water> outlines_;  ///< Keeps the sheets' surfaces alive.
    float detail_;
    Program above_;
    Program below_;
    Program submerged_;
    Mesh mesh_;
    WaterMesh built_;
    std::vector<Pool> pools_;
    std::optional<float> mirror_level_;
    Tick shaded_tick_ = -1;
};

/// How far behind the side view's near plane its cut faces lie, in metres. Solids' are in front of liquids'.
constexpr float solid_section_depth = 0.004F;
constexpr float liquid_section_depth = 0.008F;

}  // namespace breakwater::render
