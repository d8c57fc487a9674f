// Health, stun, knockdown and knockout.
#pragma once

#include "shared/sim/step_context.h"

namespace breakwater {

/// Down or knocked out.
bool is_floored(const Fighter& fighter);

/// Holding back or the block key, and free to block.
bool is_guarding(const Fighter& fighter);

/// Ends the player's move, and puts them in `condition` for the next `ticks`. A worse condition, or more of the
/// same one, is kept, so the order of two blows in one tick does not matter.
void disable(PlayerState& player, Condition condition, int ticks);

/// Knocks the player out if that was the last of their health. A protected player loses none.
void take_damage(const StepContext& context, PlayerState& player, int damage);

/// Runs one tick of the condition. Returns false once a knockout is over.
bool advance_condition(PlayerState& player);

/// Who earns this fighter's knockout or ring-out, or no_entity.
EntityId credited_attacker(const Fighter& fighter);

/// Takes away the credit for a player's earlier blows, for when they leave or spawn.
void forget_attacker(State& state, EntityId attacker);

}  // namespace breakwater
