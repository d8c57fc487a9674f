// A fighting bot's choices. Each needs a situation with a level, rules and a self.
#pragma once

#include "shared/math/random.h"
#include "shared/sim/controller.h"
#include "shared/sim/fight/moves.h"

namespace breakwater {

/// The nearest player of another team, with a leaning to `current` and to those on the bot's own level. Null if it
/// is alone.
const Entity* choose_opponent(const Situation& situation, EntityId current);

/// One of `allowed` that the bot can start now and that would reach `opponent`, or null.
const Move* choose_attack(const Situation& situation, const Entity& opponent, MoveSet allowed, Random& random);

struct Chance {
    int opening = 0;       ///< The ticks for which the opponent can neither block nor strike.
    bool is_close = true;  ///< Then there is no time for a motion, unless the opening gives it.
};

/// The move that would reach `opponent` and do most, with a little whim so that it is not always the same. Null if
/// none would.
const Move* best_attack(const Situation& situation, const Entity& opponent, Chance chance, Random& random);

/// About how many ticks the opponent is open for, to a bot that takes `reaction_ticks` to notice a move.
int opening_of(const Situation& situation, const Entity& opponent, int reaction_ticks);

/// Another player's projectile that is about to reach the bot, or null.
const Entity* incoming_projectile(const Situation& situation);

/// The opponent's move, if it is about to reach the bot, or null.
const Move* incoming_attack(const Situation& situation, const Entity& opponent);

}  // namespace breakwater
