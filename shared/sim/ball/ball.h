// The ball's life: where it starts, what a mode can do to it, and its tick. Bodies move the ball, but it never
// moves them, so a wrong guess about the ball never costs a player a correction.
#pragma once

#include <optional>

#include "shared/sim/step_context.h"

namespace breakwater {

/// At rest where the level has it. Nothing if the level has none.
std::optional<BallState> initial_ball(const Level& level, const Tuning& tuning);

/// These three need the state to have a ball. The first two leave it at rest, untouched and in no goal.
void reset_ball(const StepContext& context, std::uint16_t held_ticks = 0);
void place_ball(const StepContext& context, Vec3 centre, std::uint16_t held_ticks = 0);
void shove_ball(const StepContext& context, Vec3 velocity);

/// Moves the state's ball by one tick, if it has one. A ball that is lost or crushed is reset.
void step_ball(const StepContext& context);

}  // namespace breakwater
