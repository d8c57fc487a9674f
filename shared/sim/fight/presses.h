// From directions and presses to the move that they ask for.
#pragma once

#include "shared/sim/step_context.h"

namespace breakwater {

/// Feeds one tick's input to the buffer, and keeps its presses for the few ticks in which they can start a move.
void read_input(const Rules& rules, PlayerState& player, const Input& input, Buttons pressed);

/// The number of the move that starts now, or 0. It uses up the press, and the motion before it.
int take_move(const Rules& rules, PlayerState& player);

}  // namespace breakwater
