#pragma once

#include "shared/brains/skill.h"

namespace breakwater {

/// The limit on `fill` and `extra` together. It bounds the time that bots add to a tick.
constexpr int max_bots = 64;

/// What the host has asked for.
struct BotOptions {
    int fill = 0;   ///< Bots bring the number of players up to this.
    int extra = 0;  ///< And this many play beside those, however many people do.
    Skill skill = Skill::normal;
};

}  // namespace breakwater
