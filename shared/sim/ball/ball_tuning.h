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
        visit(diameter, Setting{"ball.diameter", 0.25, 3.9, "The ball's diameter, in m.", Applies::next_map});
        visit(gravity_share,
              Setting{"ball.gravity_share", 0.05, 4, "The share of move.gravity that acts on the ball."});
        visit(max_speed, Setting{"ball.max_speed", 1, 100, "The ball's top speed, in m/s."});
        visit(bounce, Setting{"ball.bounce", 0, 1,
                              "The share of its speed into a wall or a floor with which the ball comes back."});
        visit(body_bounce,
              Setting{"ball.body_bounce", 0, 1,
                      "The share of its speed into a player or a crate with which the ball comes back."});
        visit(air_drag,
              Setting{"ball.air_drag", 0, 10, "The share of speed that the ball loses in the air, per second."});
        visit(roll_drag,
              Setting{"ball.roll_drag", 0, 100, "The share of speed that a rolling ball loses, per second."});
        visit(density, Setting{"ball.density", 0.05, 4, "The share of a floating ball that is under water."});
        visit(bob_drag, Setting{"ball.bob_drag", 0.1, 100,
                                "The share of vertical speed that a floating ball loses, per second."});
        visit(drift_drag, Setting{"ball.drift_drag", 0.1, 100,
                                  "The share of horizontal speed that a floating ball loses, per second."});
        visit(wave_push, Setting{"ball.wave_push", 0, 100, "How hard a wave drives the ball along, in 1/s."});
        visit(shock,
              Setting{"ball.shock", 0, 4, "How hard a slam or a dive nearby throws the ball out of the water."});
        visit(reach, Setting{"ball.reach", 0, 2,
                             "A move strikes the ball from this much further away than a player, in m."});
    }
};

}  // namespace breakwater
