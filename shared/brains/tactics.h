// A fighting bot's choices. Each needs a situation with a level, rules and a self.
#pragma once

#include "shared/math/random.h"
#include "shared/sim/controller.h"
#include "shared/sim/fight/moves.h"

namespace breakwater {

/// The nearest other player, with a leaning to `current` and to those on the bot's own level. Null if it is alone.
const Entity* choose_opponent(const Situation& situation, EntityId current);

/// One of `allowed` that the bot can start now and that would reach `opponent`, or null.
const Move* choose_attack(const Situation& situation, const Entity& opponent, MoveSet allowed, Random& random);

/// The opponent's move, if it is about to reach the bot, or null.
const Move* incoming_attack(const Situation& situation, const Entity& opponent);

}  // namespace breakwater
