#include "shared/brains/ball_path.h"

#include "shared/sim/rules.h"
#include "shared/world/level.h"

namespace breakwater {
namespace {

/// A path is worked out afresh this often, so it is made this much longer than it need be.
constexpr std::size_t path_life_ticks = 30;

std::optional<float> surface_over(const Level& level, Vec3 point) {
    for (const Liquid& liquid : level.liquids) {
        for (const Box& part : liquid.parts) {
            if (part.contains(point)) {
                return part.high.z;
            }
        }
    }
    return std::nullopt;
}

}  // namespace

BallMoment drifted(const Level& level, const Tuning& tuning, BallMoment ball) {
    constexpr float drag_per_speed = 0.05F;
    const BallTuning& figures = tuning.ball;
    const float dt = tuning.dt();
    const float gravity = tuning.move.gravity * figures.gravity_share;
    const Vec3 base = ball.centre - Vec3{0, 0, figures.diameter / 2};
    Vec3& velocity = ball.velocity;
    velocity.z -= gravity * dt;
    if (const std::optional<float> surface = surface_over(level, base)) {
        const float depth = std::min((*surface - base.z) / figures.diameter, 1.0F);
        const float lift = depth * depth * (3 - 2 * depth) / figures.density;
        const float wetness = std::min(lift, 1.0F);
        const float drag = drag_per_speed * lift * length(velocity);
        velocity.z = (velocity.z + gravity * lift * dt) / (1 + (figures.bob_drag * wetness + drag) * dt);
        velocity = horizontal(velocity) / (1 + (figures.drift_drag * wetness + drag) * dt) + Vec3{0, 0, velocity.z};
    } else {
        velocity = velocity / (1 + figures.air_drag * dt);
    }
    // The box fits inside the ball, so it never starts in a wall.
    const Box core = Box{ball.centre, ball.centre}.grown(figures.diameter * 0.28F);
    const SweepHit wall = level.brushes.sweep(core, velocity * dt, blocks_players);
    ball.centre += velocity * (dt * wall.fraction);
    if (wall.hit()) {
        velocity -= wall.normal * (dot(velocity, wall.normal) * (1 + figures.bounce));
    }
    return ball;
}

void BallPath::follow(const Situation& situation, const Entity& ball, int reaction_ticks) {
    constexpr float slight_drift = 0.3F;
    constexpr float sharp_turn = 4;  // In m/s.
    const BallMoment seen{centre_of_ball(ball), ball.velocity};
    age_ += moments_.empty() ? 0 : 1;
    if (!moments_.empty() && age_ < path_life_ticks) {
        const BallMoment& expected = moments_[age_];
        const bool has_turned = surprised_ticks_ > 0 || length(seen.velocity - expected.velocity) > sharp_turn;
        surprised_ticks_ += has_turned ? 1 : 0;
        if (has_turned ? surprised_ticks_ <= reaction_ticks
                       : length(seen.centre - expected.centre) < slight_drift) {
            return;
        }
    }
    age_ = 0;
    surprised_ticks_ = 0;
    moments_ = {seen};
    while (moments_.size() <= ticks_foreseen + path_life_ticks) {
        moments_.push_back(ball.frozen ? seen
                                       : drifted(*situation.level, situation.rules->tuning, moments_.back()));
    }
}

Vec3 BallPath::at(int ticks) const {
    return moments_[std::min(age_ + ticks, moments_.size() - 1)].centre;
}

}  // namespace breakwater
