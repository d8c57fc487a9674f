#include "client/render/gl/water_model.h"

#include <algorithm>

#include "client/render/scene/budget.h"
#include "client/render/scene/materials.h"
#include "client/render/scene/rolling_ball.h"
#include "client/render/scene/shape.h"

namespace breakwater::render {
namespace {

void use_for_liquid(const Program& program, const Liquid& liquid, float level) {
    const LiquidLook look = look_of(liquid.kind);
    program.use();
    program.set("absorption", look.absorption);
    program.set("deep_colour", std::array{look.deep_colour.x, look.deep_colour.y, look.deep_colour.z, look.glow});
    program.set("foam_colour", look.foam_colour);
    program.set("level", level);
}

}  // namespace

WaterModel::WaterModel(const Moment& moment, const Box& solids, Quality quality)
    : outlines_(moment.world().water),
      detail_(budget_of(quality).water_detail),
      above_(Shader::water_above, quality),
      below_(Shader::water_below, quality),
      submerged_(Shader::submerged, quality),
      mesh_({Attribute{3}}) {
    for (const Surface& surface : outlines_->surfaces()) {
        WaterSheet sheet(surface, moment.level().liquids[surface.liquid], solids);
        Texture waves(TextureUnit::waves, {.width = surface.width, .height = surface.depth}, sheet.texels().data());
        pools_.push_back({std::move(sheet), std::move(waves)});
    }
}

bool WaterModel::fits(const Water& water) const {
    return std::ranges::equal(water.surfaces(), outlines_->surfaces(),
                              [](const Surface& one, const Surface& other) {
                                  return one.origin == other.origin && one.cell == other.cell &&
                                         one.width == other.width && one.depth == other.depth;
                              });
}

void WaterModel::update(const Moment& moment, const Shot& shot, float dt) {
    const Frustum frustum(shot.viewpoint.view_projection());
    const Water& water = *moment.world().water;
    for (int index = 0; index < std::ssize(pools_); ++index) {
        Pool& pool = pools_[index];
        const Surface& surface = water.surfaces()[index];
        const float lift = moment.level_of(surface) - surface.origin.z;
        const bool was_in_sight = pool.in_sight;
        // The side view shows a liquid's whole depth.
        pool.in_sight =
            frustum.sees(pool.sheet.bounds().moved({0, 0, lift}).grown({0, 0, shot.is_cutaway ? 100.0F : 2}));
        pool.unshaded_time = std::min(pool.unshaded_time + dt, 10.0F);
        if (!pool.in_sight || (was_in_sight && moment.world().tick == shaded_tick_)) {
            continue;
        }
        const auto rows =
            pool.sheet.update(water.heights(index), shot.focus, std::exchange(pool.unshaded_time, 0.0F));
        if (!rows.empty()) {
            pool.waves.bind();
            glTexSubImage2D(GL_TEXTURE_2D, 0, 0, rows.first, surface.width, rows.end - rows.first, GL_RGBA,
                            GL_UNSIGNED_BYTE, &pool.sheet.texels()[rows.first * surface.width]);
        }
    }
    shaded_tick_ = moment.world().tick;
    choose_mirror(moment, shot);
}

bool WaterModel::is_in_sight() const {
    return std::ranges::any_of(pools_, &Pool::in_sight);
}

/// A reflection draws the level a second time, so only the surface that looks largest gets one.
void WaterModel::choose_mirror(const Moment& moment, const Shot& shot) {
    const Camera& camera = shot.viewpoint.camera;
    mirror_level_.reset();
    float best = 0.15F;
    for (std::size_t index = 0; index < pools_.size() && !camera.under_water; ++index) {
        const Surface& surface = outlines_->surfaces()[index];
        const float level = moment.level_of(surface);
        const Box& bounds = pools_[index].sheet.bounds();
        const float width = std::min({bounds.size().x, bounds.size().y, 60.0F});
        const float looks = width / (distance_to(bounds, camera.position) + 2);
        const bool reflects = moment.level().liquids[surface.liquid].kind != LiquidKind::lava;
        if (pools_[index].in_sight && reflects && camera.position.z > level && looks > best) {
            best = looks;
            mirror_level_ = level;
        }
    }
}

void WaterModel::draw(const Moment& moment, const Shot& shot, DrawCounts& tally) {
    if (shot.viewpoint.camera.under_water) {
        draw_diver_view(moment, shot.viewpoint, tally);
    }
    glDisable(GL_CULL_FACE);
    for (int index = 0; index < std::ssize(pools_); ++index) {
        if (pools_[index].in_sight) {
            draw_surface(moment, shot, index, tally);
        }
    }
    glEnable(GL_CULL_FACE);
}

/// Draws the underwater tint on a pane just in front of the lens. It writes no depth, so the surface and bubbles
/// can still be drawn behind it.
void WaterModel::draw_diver_view(const Moment& moment, const Viewpoint& viewpoint, DrawCounts& tally) {
    const auto liquid = moment.liquid_at(viewpoint.camera.position);
    if (!liquid) {
        return;
    }
    const auto corner = [&](float x, float y) { return viewpoint.point_at(x * 1.1F, y * 1.1F, 1); };
    built_.vertices = {corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)};
    built_.indices.clear();
    add_quad(built_.indices, 0, 1, 2, 3);
    use_for_liquid(submerged_, moment.level().liquids[liquid->liquid],
                   std::min(liquid->level, viewpoint.camera.position.z + 8));
    glDisable(GL_DEPTH_TEST);
    draw_built(tally);
    glEnable(GL_DEPTH_TEST);
}

void WaterModel::draw_surface(const Moment& moment, const Shot& shot, int index, DrawCounts& tally) {
    const Pool& pool = pools_[index];
    const Surface& surface = outlines_->surfaces()[index];
    const Liquid& liquid = moment.level().liquids[surface.liquid];
    const std::span heights = moment.world().water->heights(index);
    const Camera& camera = shot.viewpoint.camera;
    const float level = moment.level_of(surface);

    const bool from_below = camera.under_water || (shot.is_cutaway && camera.position.z < level);
    const Program& program = from_below ? below_ : above_;
    use_for_liquid(program, liquid, level);
    const Vec3 size = Vec3{static_cast<float>(surface.width), static_cast<float>(surface.depth), 0} * surface.cell;
    program.set("grid", std::array{surface.origin.x - surface.cell / 2, surface.origin.y - surface.cell / 2,
                                   1 / size.x, 1 / size.y});
    program.set("mirrored", mirror_level_ && std::abs(*mirror_level_ - level) < 0.3F ? 1.0F : 0.0F);
    const BallShadow shadow = ball_shadow(moment).value_or(BallShadow{.radius = 1});
    program.set("ball_shadow", std::array{shadow.centre.x, shadow.centre.y, shadow.centre.z, shadow.radius});
    program.set("ball_ring", Vec3{shadow.ring_radius, shadow.ring_strength, shadow.is_on_liquid ? 1.0F : 0.0F});
    pool.waves.bind();
    pool.sheet.build_mesh(heights, level, shot.focus, shot.is_cutaway ? std::max(detail_, 96.0F) : detail_, built_);
    draw_built(tally);

    if (shot.is_cutaway) {
        pool.sheet.build_section(heights, level,
                                 camera.position.y + shot.viewpoint.near_plane + liquid_section_depth, built_);
        use_for_liquid(submerged_, liquid, level);
        glDepthMask(GL_FALSE);
        draw_built(tally);
        glDepthMask(GL_TRUE);
    }
}

void WaterModel::draw_built(DrawCounts& tally) {
    mesh_.set(built_.vertices, built_.indices);
    mesh_.draw(tally, built_.indices.size());
}

}  // namespace breakwater::render
