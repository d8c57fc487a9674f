// What a HUD can tell a player of a fight.
#pragma once

#include <span>

#include "shared/sim/entity.h"
#include "shared/sim/events.h"
#include "shared/sim/rules.h"

namespace breakwater {

/// How many ticks sooner than the victim the attacker can start a move, from their states after a blow. It is
/// negative if the victim can first.
int frame_advantage(const MoveList& moves, const PlayerState& attacker, const PlayerState& victim);

/// The same for a move that lands, or is blocked, on its first active tick.
int frame_advantage(const Tuning& tuning, const Move& move, bool is_blocked);

/// The level unit vector from the victim of a hit or a block toward whoever dealt it. Zero if that cannot be told.
Vec3 toward_attacker(const Event& blow, std::span<const Entity> entities);

}  // namespace breakwater
