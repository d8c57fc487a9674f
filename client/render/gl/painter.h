#pragma once

#include <optional>

#include "client/render/gl/baked_textures.h"
#include "client/render/gl/globals.h"
#include "client/render/gl/level_model.h"
#include "client/render/gl/shape_batch.h"
#include "client/render/gl/targets.h"
#include "client/render/gl/water_model.h"
#include "client/render/scene/composer.h"

namespace breakwater::render {

/// The passes of a frame, in order, at one quality.
class Painter {
public:
    explicit Painter(Quality quality);

    [[nodiscard]] Quality quality() const { return quality_; }

    /// Each paint function fills the default framebuffer, whose size is given by `frame`.
    DrawCounts paint(const Frame& frame, const Moment& moment, const Picture& picture, LevelModel& level);
    DrawCounts paint_sky(const Frame& frame, const Viewpoint& viewpoint);

    /// Drops everything cached for the last map.
    void forget_level();

private:
    /// What every pass of one frame reads.
    struct Job {
        const Moment& moment;
        const Picture& picture;
        LevelModel& level;
    };

    void begin(const Frame& frame, const Viewpoint& viewpoint);
    void draw_wide_shadow(const Job& job);
    void draw_close_shadow(const Job& job);
    void draw_wakes(const Job& job);
    void draw_mirror(const Job& job, float level);
    void draw_solids(const Job& job, float body_range, float resolution);
    void draw_sky(const Viewpoint& viewpoint, bool mirrored);
    void draw_translucent(const Job& job);
    void draw_ghost(const Job& job);
    void draw_first_person_limbs(const Job& job);
    void present(Colour flash);

    /// Uploads the globals, with this matrix.
    void look_through(const Matrix& view_projection);

    [[nodiscard]] ShapeBatch::Selection shapes_in_view(const Viewpoint& viewpoint, float resolution) const;

    Quality quality_;
    Budget budget_;
    Globals globals_;
    Object globals_buffer_;
    std::array<Texture, 3> textures_ = bake_textures(quality_);
    Program world_{Shader::world, quality_};
    Program world_depth_{Shader::world_depth, quality_};
    Program shape_{Shader::shape, quality_};
    Program shape_depth_{Shader::shape_depth, quality_};
    Program ghost_{Shader::ghost, quality_};
    Program sky_{Shader::sky, quality_};
    Program sprite_{Shader::sprite, quality_};
    Program wake_{Shader::wake, quality_};
    Program present_{Shader::present, quality_};
    Mesh screen_;
    Mesh sprites_ = Mesh({}, {{4}, {3}, {4, GL_UNSIGNED_BYTE}, {4, GL_UNSIGNED_BYTE}});
    Mesh wake_rings_ = Mesh({}, {{3}, {2}});
    ShapeBatch shapes_;
    ShadowTarget wide_shadow_;
    ShadowTarget close_shadow_;
    TextureTarget wakes_;
    std::optional<ScreenTargets> targets_;
    std::optional<WaterModel> water_;
    std::optional<Vec3> wide_shadow_centre_;
    bool has_wakes_ = true;
    DrawCounts tally_;
};

}  // namespace breakwater::render
