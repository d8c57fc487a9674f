// What the rest of the simulation, and the server's input queue, call of the fight.
#pragma once

#include "shared/sim/fight/input_buffer.h"
#include "shared/sim/step_context.h"

namespace breakwater {

/// How much of a player's own movement the fight leaves them this tick.
struct Footing {
    float wish_share = 1;
    bool may_jump = true;
    bool forced_crouch = false;
    bool respawn = false;  ///< A knockout has run its time, and step() respawns the player instead of moving them.
};

/// Gives a spawned player full health and no move.
void reset_fighter(const Tuning& tuning, PlayerState& player);

/// Before the player moves: feeds the input buffer, starts and runs moves, and flies the player's projectile.
/// It may change the player's velocity, medium and, in the 2D game, facing.
Footing update_fighter(const StepContext& context, PlayerState& player, const Input& input, Buttons pressed);

/// Damage from the level, such as lava.
void hurt_player(const StepContext& context, PlayerState& player, int damage);

/// Emits ring_out for a player who fell out of the world, before they are respawned.
void ring_out(const StepContext& context, PlayerState& player);

/// After the player moves: attack, stunned or down, if the fight overrides the stance of their movement.
Stance fighting_stance(const PlayerState& player, Stance movement_stance);

/// The numpad direction of an input, from 1 to 9 with 5 for neutral, as Input::late_directions holds it.
/// In the 2D game it depends on which way `player` faces.
int numpad_direction(const Tuning& tuning, const PlayerState& player, const Input& input);

}  // namespace breakwater
