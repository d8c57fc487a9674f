#include "client/render/scene/rolling_ball.h"

#include <glm/gtc/quaternion.hpp>

namespace breakwater::render {
namespace {

constexpr float ball_shadow_reach = 40;  // Metres.

/// In radians a second. Any faster, the panels would flicker.
constexpr float fastest_spin = 13;

Axes spun(const Axes& axes, Vec3 rotation) {
    if (length(rotation) < 1e-6F) {
        return axes;
    }
    const Vec3 pole = normalized(rotation);
    const glm::quat turn = glm::angleAxis(length(rotation), glm::vec3(pole.x, pole.y, pole.z));
    const auto turned = [&](Vec3 axis) {
        const glm::vec3 result = turn * glm::vec3(axis.x, axis.y, axis.z);
        return Vec3{result.x, result.y, result.z};
    };
    // Make the axes perpendicular again, or rounding would skew them over a match.
    const Vec3 forward = normalized(turned(axes.forward));
    const Vec3 left = normalized(cross(turned(axes.up), forward));
    return {axes.origin, forward, left, cross(forward, left)};
}

}  // namespace

std::optional<BallShadow> ball_shadow(const Moment& moment) {
    const Entity* ball = moment.ball();
    if (ball == nullptr) {
        return std::nullopt;
    }
    const float radius = ball->size.z / 2;
    const Vec3 centre = moment.box_of(*ball).centre();
    const SweepHit ground = moment.cast(centre, {0, 0, -ball_shadow_reach});
    float drop = ball_shadow_reach * ground.fraction;
    const auto liquid = moment.liquid_at(centre - Vec3{0, 0, drop}, drop + radius);
    if (ground.started_inside || (!liquid && !ground.hit())) {
        return std::nullopt;
    }
    drop = liquid ? centre.z - liquid->level : drop;
    const float height = std::max(drop - radius, 0.0F);
    return BallShadow{.centre = centre - Vec3{0, 0, drop},
                      .normal = liquid ? Vec3{0, 0, 1} : ground.normal,
                      .radius = radius * 1.35F,
                      .ring_radius = radius * 1.5F + std::min(height * 0.13F, 1.2F),
                      .ring_strength = saturate(height - 0.3F),
                      .is_on_liquid = liquid.has_value()};
}

void RollingBall::update(const Moment& moment, std::span<const Event> events, float dt) {
    const Entity* ball = moment.ball();
    if (ball == nullptr) {
        return;
    }
    const float radius = std::max(ball->size.z / 2, 0.01F);
    Vec3 rolling = cross({0, 0, 1}, ball->velocity) / radius;
    rolling *= fastest_spin / std::max(length(rolling), fastest_spin);

    // A floor makes the ball roll, water turns it more slowly, and in the air it keeps its spin.
    const Box box = moment.box_of(*ball);
    if (moment.cast(box.centre(), {0, 0, -radius * 1.25F}).hit()) {
        spin_ = lerp(spin_, rolling, closing_share(dt, 0.04F));
    } else if (moment.liquid_at(moment.feet_of(*ball), radius)) {
        spin_ = lerp(spin_, rolling * 0.55F, closing_share(dt, 0.3F));
    }
    flash_ = std::max(flash_ - dt * 5, 0.0F);
    for (const Event& event : events) {
        if (event.kind == EventKind::ball_strike) {
            // Add some side spin, as no real strike is dead centre.
            spin_ = rolling * 0.8F + Vec3{0, 0, event.number % 2 == 0 ? 3.0F : -3.0F};
            flash_ = 1;
        }
    }
    spin_ = ball->frozen ? Vec3{0, 0, 0.8F} : spin_;
    orientation_ = spun(orientation_, spin_ * dt);
}

void RollingBall::draw(const Moment& moment, Shapes& shapes, std::vector<Sprite>& sprites) const {
    const Entity* ball = moment.ball();
    if (ball == nullptr) {
        return;
    }
    const float radius = ball->size.z / 2;
    Axes axes = orientation_;
    axes.origin = moment.box_of(*ball).centre();
    // The ball glows a little, so that it is never lost in a shadow.
    const Paint skin{rgb(0xffd91f).toward(white, flash_), 0.8F, 0.16F + 0.6F * flash_};
    shapes.push_back(block(axes, {radius, radius, radius}, radius, skin));
    shapes.back().panels = 1;

    if (const std::optional<BallShadow> shadow = ball_shadow(moment); shadow && !shadow->is_on_liquid) {
        const Vec3 centre = shadow->centre + shadow->normal * 0.03F;
        sprites.push_back({centre, shadow->radius, shadow->normal, rgb(0x101830).faded(0.55F), shadow_style});
        sprites.push_back({centre, shadow->ring_radius * 1.15F, shadow->normal,
                           white.faded(shadow->ring_strength * 0.7F), hoop_style});
    }
}

}  // namespace breakwater::render
