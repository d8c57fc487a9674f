// Facing in the 2D game, which is seen from -Y: an input's `right` is +X, whichever way the fighter faces.
#pragma once

#include "shared/sim/step_context.h"

namespace breakwater {

/// Turns a player who faces_opponents, or holds the block key, to the nearest opponent in range, and any other to
/// the side that their view points to. A move, and for a while a motion, keeps the facing that it began with.
void update_facing(const StepContext& context, PlayerState& player, Buttons pressed);

/// How far an input leans the way that the player faces, from -1 to 1.
float forward_axis(const Tuning& tuning, const PlayerState& player, const Input& input);

}  // namespace breakwater
