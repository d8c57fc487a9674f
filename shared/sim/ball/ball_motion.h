#pragma once

#include "shared/sim/step_context.h"

namespace breakwater {

/// No faster than `ball.max_speed`, and in the 2D game without its y.
Vec3 within_ball_limits(const Tuning& tuning, Vec3 velocity);

/// Moves the ball by one tick, among the level and the bodies, and notes a goal. Returns false if its centre is
/// then inside a solid, as when a door has closed on it.
bool move_ball(const StepContext& context, BallState& ball);

}  // namespace breakwater
