#include "shared/sim/ball/ball.h"

#include <cassert>

#include "shared/sim/ball/ball_motion.h"
#include "shared/sim/movement/body.h"
#include "shared/world/level.h"

namespace breakwater {
namespace {

/// In the 2D game the ball is in the players' lane, wherever it was asked to be.
BallState ball_at(const Level& level, const Tuning& tuning, Vec3 centre) {
    centre.y = tuning.plane ? level.lane_spawns.front().feet.y : centre.y;
    return {.position = clamped_to(centre, max_body_coordinate),
            .diameter = tuning.ball.diameter,
            .last_toucher = no_entity};
}

bool has_fallen_from(const Level& level, const BallState& ball) {
    constexpr float deepest_fall = 8;
    return ball.position.z < level.bounds.low.z - deepest_fall;
}

}  // namespace

std::optional<BallState> initial_ball(const Level& level, const Tuning& tuning) {
    return level.ball ? std::optional(ball_at(level, tuning, *level.ball)) : std::nullopt;
}

void reset_ball(const StepContext& context, std::uint16_t held_ticks) {
    // A faulty server may give a client a ball on a level that has none.
    place_ball(context, context.level.ball.value_or(Vec3{}), held_ticks);
}

void place_ball(const StepContext& context, Vec3 centre, std::uint16_t held_ticks) {
    assert(context.state.ball);
    BallState placed = ball_at(context.level, context.tuning, centre);
    placed.event_count = context.state.ball->event_count;
    placed.warp_count = static_cast<std::uint8_t>(context.state.ball->warp_count + 1);
    placed.held_ticks = held_ticks;
    context.state.ball = placed;
}

void shove_ball(const StepContext& context, Vec3 velocity) {
    assert(context.state.ball);
    BallState& ball = *context.state.ball;
    ball.velocity = within_ball_limits(context.tuning, ball.velocity + clamped_to(velocity, max_axis_speed));
}

void step_ball(const StepContext& context) {
    if (!context.state.ball) {
        return;
    }
    BallState& ball = *context.state.ball;
    // A client's state comes from the network, and may hold any number, so bring it into range.
    ball.diameter = context.tuning.ball.diameter;
    ball.position = clamped_to(ball.position, max_body_coordinate);
    if (ball.held_ticks > 0) {
        --ball.held_ticks;
        return;
    }
    ball.grace_ticks = static_cast<std::uint8_t>(std::max(ball.grace_ticks - 1, 0));
    const bool has_room = move_ball(context, ball);
    if (!has_room || has_fallen_from(context.level, ball)) {
        reset_ball(context);
    }
}

}  // namespace breakwater
