#pragma once

#include <cmath>

#include "shared/sim/ball/ball_tuning.h"
#include "shared/sim/crates/crate_tuning.h"
#include "shared/sim/fight/fight_tuning.h"
#include "shared/sim/movement/movement_tuning.h"
#include "shared/sim/water/water_tuning.h"

namespace breakwater {

/// Every figure of the simulation. Each is a float, an int or a bool, and its default is the `classic` preset's.
struct Tuning {
    int tick_rate = 60;
    bool solid_players = true;
    bool plane = false;
    MoveTuning move;
    BodyTuning body;
    SwimTuning swim;
    WaterTuning water;
    CrateTuning crates;
    InputTuning input;
    FightTuning fight;
    BallTuning ball;

    [[nodiscard]] float dt() const { return 1.0F / static_cast<float>(tick_rate); }

    /// The nearest whole number of ticks.
    [[nodiscard]] int ticks(float seconds) const {
        return static_cast<int>(std::floor(seconds * static_cast<float>(tick_rate) + 0.5F));
    }

    /// Calls `visit(figure, setting)` for each setting.
    template <class Visit>
    void for_each_setting(Visit&& visit) {
        visit(tick_rate,
              Setting{"server.tick_rate", 20, 128, "How many ticks are simulated each second.", Applies::next_map});
        visit(solid_players, Setting{"game.solid_players", 0, 1, "Whether players block and carry each other."});
        visit(plane, Setting{"game.plane", 0, 1, "Whether this is the 2D game, in which no body moves along y.",
                             Applies::next_map});
        move.for_each_setting(visit);
        body.for_each_setting(visit);
        swim.for_each_setting(visit);
        water.for_each_setting(visit);
        crates.for_each_setting(visit);
        input.for_each_setting(visit);
        fight.for_each_setting(visit);
        ball.for_each_setting(visit);
    }
};

}  // namespace breakwater
