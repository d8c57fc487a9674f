#pragma once

#include "shared/sim/ids.h"
#include "shared/sim/setting.h"

namespace breakwater {

struct CrateTuning {
    float lifetime = 3;
    int per_player = 4;
    int in_all = 256;
    float density = 0.35F;
    float bob_drag = 4;
    float drift_drag = 1.2F;
    float friction = 20;
    float push_speed = 4;

    template <class Visit>
    void for_each_setting(Visit& visit) {
        visit(lifetime, Setting{"crates.lifetime", 0.1, 3600, "How long a dropped crate lasts, in s."});
        visit(per_player, Setting{"crates.per_player", 0, max_crates_per_player,
                                  "How many dropped crates one player may have. One more replaces their oldest."});
        visit(in_all, Setting{"crates.in_all", max_crates_per_player, 4096,
                              "How many dropped crates there may be in all. One more replaces the oldest."});
        visit(density, Setting{"crates.density", 0.05, 4, "The share of a floating crate that is under water."});
        visit(bob_drag, Setting{"crates.bob_drag", 0.1, 100,
                                "The share of vertical speed that a crate in water loses, per second."});
        visit(drift_drag, Setting{"crates.drift_drag", 0.1, 100,
                                  "The share of horizontal speed that a crate in water loses, per second."});
        visit(friction, Setting{"crates.friction", 0, 200, "How fast a sliding crate slows, in m/s^2."});
        visit(push_speed, Setting{"crates.push_speed", 0, 12,
                                  "The speed of a pushed crate, in m/s. A floating crate moves at half of it."});
    }
};

}  // namespace breakwater
