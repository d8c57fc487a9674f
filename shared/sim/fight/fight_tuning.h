#pragma once

#include "shared/sim/setting.h"

namespace breakwater {

struct InputTuning {
    float dead_zone = 0.2F;
    int buffer_length = 16;
    float timeout = 0.4F;
    int motion_ticks = 30;
    int chord_ticks = 3;
    int early_ticks = 6;

    template <class Visit>
    void for_each_setting(Visit& visit) {
        visit(dead_zone, Setting{"input.dead_zone", 0, 1, "A shorter (forward, up) is the neutral direction."});
        visit(buffer_length, Setting{"input.buffer_length", 1, 32, "Tokens that the input buffer holds."});
        visit(timeout,
              Setting{"input.timeout", 0.05, 1.9, "The buffer empties after this long without a change, in s."});
        visit(motion_ticks, Setting{"input.motion_ticks", 1, 240, "The longest that a motion may take."});
        visit(chord_ticks, Setting{"input.chord_ticks", 0, 30, "Presses this close to the first are one chord."});
        visit(early_ticks,
              Setting{"input.early_ticks", 0, 60, "How long a press waits for the end of a move or a stun."});
    }
};

struct FightTuning {
    int health = 100;
    float max_rewind = 0.3F;
    float down_time = 0.8F;
    float respawn_time = 2;
    float block_share = 0.5F;
    float combo_decay = 0.1F;
    int max_combo = 6;
    float face_range = 16;

    template <class Visit>
    void for_each_setting(Visit& visit) {
        visit(health, Setting{"fight.health", 1, 255, "Of a fresh fighter."});
        visit(max_rewind, Setting{"fight.max_rewind", 0, 0.3,
                                  "How far back a hit is judged at most, in s. 0 turns lag compensation off."});
        visit(down_time, Setting{"fight.down_time", 0, 10, "From a knockdown to standing again, in s."});
        visit(respawn_time, Setting{"fight.respawn_time", 0, 60, "From a knockout to the respawn, in s."});
        visit(block_share,
              Setting{"fight.block_share", 0, 1, "Share of a hit's stun and knockback that a block lets through."});
        visit(combo_decay,
              Setting{"fight.combo_decay", 0, 1, "Share of its damage that a hit loses for each before it."});
        visit(max_combo, Setting{"fight.max_combo", 1, 100, "This hit of a combo knocks down, which ends it."});
        visit(face_range,
              Setting{"fight.face_range", 0, 100, "In a 2D brawl, fighters face an opponent this near, in m."});
    }
};

}  // namespace breakwater
