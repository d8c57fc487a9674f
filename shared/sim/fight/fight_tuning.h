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
        visit(dead_zone,
              Setting{"input.dead_zone", 0, 1,
                      "A stick that is tilted less than this share of the way gives the neutral direction."});
        visit(buffer_length,
              Setting{"input.buffer_length", 1, 32,
                      "How many recent directions and presses are kept for recognising special moves."});
        visit(timeout,
              Setting{"input.timeout", 0.05, 1.9,
                      "Recent directions and presses are forgotten after this long without a change, in s."});
        visit(motion_ticks, Setting{"input.motion_ticks", 1, 240,
                                    "The longest that entering a special move's directions may take, in ticks."});
        visit(chord_ticks,
              Setting{"input.chord_ticks", 0, 30,
                      "Buttons pressed within this many ticks of the first count as pressed together."});
        visit(early_ticks, Setting{"input.early_ticks", 0, 60,
                                   "How long an early press waits for the end of a move or a stun, in ticks."});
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
        visit(health, Setting{"fight.health", 1, 255, "The health with which a fighter spawns."});
        visit(max_rewind, Setting{"fight.max_rewind", 0, 0.3,
                                  "How far back a hit is judged at most, in s. 0 turns lag compensation off."});
        visit(down_time, Setting{"fight.down_time", 0, 10, "The time from a knockdown to standing again, in s."});
        visit(respawn_time, Setting{"fight.respawn_time", 0, 60, "The time from a knockout to the respawn, in s."});
        visit(block_share, Setting{"fight.block_share", 0, 1,
                                   "The share of a hit's stun and knockback that a block lets through."});
        visit(combo_decay, Setting{"fight.combo_decay", 0, 1,
                                   "The share of its damage that a hit loses for each earlier hit of its combo."});
        visit(max_combo, Setting{"fight.max_combo", 1, 100,
                                 "The hit of a combo that knocks the victim down, and so ends the combo."});
        visit(face_range,
              Setting{"fight.face_range", 0, 100, "In a 2D brawl, fighters face an opponent this near, in m."});
    }
};

}  // namespace breakwater
