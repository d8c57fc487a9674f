#pragma once

#include "shared/sim/setting.h"

namespace breakwater {

struct BallTuning {
    float diameter = 1.2F;
    float gravity_share = 0.6F;
    float max_speed = 45;
    float bounce = 0.7F;
    float body_bounce = 0.45F;
    float air_drag = 0.12F;
    float roll_drag = 0.7F;
    float density = 0.22F;
    float bob_drag = 4;
    float drift_drag = 0.8F;
    float wave_push = 4;
    float shock = 0.9F;
    float reach = 0.35F;

    template <class Visit>
    void for_each_setting(Visit& visit) {
        visit(diameter, Setting{"ball.diameter", 0.25, 3.9, "In m.", Applies::next_map});
        visit(gravity_share, Setting{"ball.gravity_share", 0.05, 4, "The share of move.gravity that it feels."});
        visit(max_speed, Setting{"ball.max_speed", 1, 100, "In m/s."});
        visit(bounce, Setting{"ball.bounce", 0, 1, "Share of its speed into a wall or a floor that comes back."});
        visit(body_bounce, Setting{"ball.body_bounce", 0, 1, "The same for a player or a crate."});
        visit(air_drag, Setting{"ball.air_drag", 0, 10, "Share of speed lost each second in the air."});
        visit(roll_drag, Setting{"ball.roll_drag", 0, 100, "The same while it rolls."});
        visit(density, Setting{"ball.density", 0.05, 4, "The share of a floating ball that is under water."});
        visit(bob_drag, Setting{"ball.bob_drag", 0.1, 100, "Share of vertical speed lost each second afloat."});
        visit(drift_drag, Setting{"ball.drift_drag", 0.1, 100, "The same for horizontal speed."});
        visit(wave_push, Setting{"ball.wave_push", 0, 100, "How hard a wave drives it along, in 1/s."});
        visit(shock, Setting{"ball.shock", 0, 4, "How hard a slam or a dive nearby throws it out of the water."});
        visit(reach, Setting{"ball.reach", 0, 2, "A move strikes it from this much further than a body, in m."});
    }
};

}  // namespace breakwater
