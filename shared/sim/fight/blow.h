// What a hit does to the fighter who takes it.
#pragma once

#include <span>

#include "shared/sim/fight/strike.h"
#include "shared/sim/step_context.h"

namespace breakwater {

struct Blow {
    Event event;  ///< A hit or a block, with both fighters and the damage.
    Vec3 knockback;
    Condition condition = Condition::free;
    int ticks = 0;  ///< Of the condition.
};

/// Guard, damage and stun, by the target's state now. `seen` is where the attacker saw them.
Blow judge_blow(const Tuning& tuning, const Strike& strike, const PlayerState& target, const Box& seen);

/// Applies all of one tick's blows. Each was judged before any lands, so fighters who hit each other trade.
void land_blows(const StepContext& context, std::span<const Blow> blows);

/// In ticks.
int block_stun_of(const Tuning& tuning, const Move& move);

/// In m/s, before any block.
Vec3 knockback_of(const Strike& strike, const Box& body);

}  // namespace breakwater
