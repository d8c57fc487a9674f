// What a move does to its own fighter and to the water. What it does to other bodies is in hits.h.
#pragma once

#include "shared/sim/step_context.h"

namespace breakwater {

void start_move(const StepContext& context, PlayerState& player, int number);

/// Runs one tick of the player's move, if they have one.
void advance_move(const StepContext& context, PlayerState& player);

void end_move(Fighter& fighter);

/// Moves the player's projectile by one tick, if they have one.
void fly_projectile(const StepContext& context, PlayerState& player);

}  // namespace breakwater
