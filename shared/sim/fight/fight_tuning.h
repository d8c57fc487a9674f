#pragma once

#include "shared/sim/setting.h"

namespace breakwater {

struct InputTuning {
    float dead_zone = 0.2F;
    int buffer_length = 16;
    float timeout = 0.4F;

    template <class Visit>
    void for_each_setting(Visit& visit) {
        visit(dead_zone, Setting{"input.dead_zone", 0, 1, "A shorter (forward, up) is the neutral direction."});
        visit(buffer_length, Setting{"input.buffer_length", 1, 32, "Tokens that the input buffer holds."});
        visit(timeout,
              Setting{"input.timeout", 0.05, 2, "The buffer empties after this long without a change, in s."});
    }
};

struct FightTuning {
    int health = 100;
    float max_rewind = 0.3F;

    template <class Visit>
    void for_each_setting(Visit& visit) {
        visit(health, Setting{"fight.health", 1, 255, "Of a fresh fighter."});
        visit(max_rewind, Setting{"fight.max_rewind", 0, 0.3,
                                  "How far back a hit is judged at most, in s. 0 turns lag compensation off."});
    }
};

}  // namespace breakwater
