#pragma once

#include "shared/sim/setting.h"

namespace breakwater {

struct MoveTuning {
    float ground_speed = 16;
    float crouch_speed = 16;
    float ground_accel = 160;
    float air_speed = 2;
    float air_accel = 100;
    float friction = 6;
    float crouch_friction = 2;
    float stop_speed = 2;
    float gravity = 25;
    float jump_speed = 10;
    bool jump_along_normal = true;
    float step_height = 0.5625F;
    float max_slope = 45.6F;
    float ladder_speed = 6.25F;

    template <class Visit>
    void for_each_setting(Visit& visit) {
        visit(ground_speed, Setting{"move.ground_speed", 0, 100, "The top running speed, in m/s."});
        visit(crouch_speed, Setting{"move.crouch_speed", 0, 100, "The top speed while crouching, in m/s."});
        visit(ground_accel, Setting{"move.ground_accel", 0, 2000, "The acceleration on the ground, in m/s^2."});
        visit(air_speed, Setting{"move.air_speed", 0, 100,
                                 "The speed that steering in the air can build up in the direction held, in m/s."});
        visit(air_accel, Setting{"move.air_accel", 0, 2000, "The acceleration in the air, in m/s^2."});
        visit(friction,
              Setting{"move.friction", 0, 100, "The friction on the ground: the share of speed lost, per second."});
        visit(crouch_friction, Setting{"move.crouch_friction", 0, 100,
                                       "The friction while crouching: the share of speed lost, per second."});
        visit(stop_speed, Setting{"move.stop_speed", 0, 100,
                                  "A slower body is braked as if it had this speed, so that it stops, in m/s."});
        visit(gravity, Setting{"move.gravity", 0, 200, "The acceleration of a falling body, in m/s^2."});
        visit(jump_speed,
              Setting{"move.jump_speed", 0, 100, "The speed at which a jump leaves the ground, in m/s."});
        visit(jump_along_normal, Setting{"move.jump_along_normal", 0, 1,
                                         "Whether a jump pushes away from a slope, rather than straight up."});
        visit(step_height, Setting{"move.step_height", 0, 2, "The highest step that a body climbs, in m."});
        visit(max_slope,
              Setting{"move.max_slope", 0, 85, "The steepest slope that counts as a floor, in degrees."});
        visit(ladder_speed, Setting{"move.ladder_speed", 0, 100, "The speed up or down a ladder, in m/s."});
    }
};

struct BodyTuning {
    float width = 1;
    float height = 2.25F;
    float crouch_height = 1;
    float eye = 2;
    float crouch_eye = 0.7F;
    float crouch_time = 0.1F;

    template <class Visit>
    void for_each_setting(Visit& visit) {
        visit(width, Setting{"body.width", 0.125, 4, "A player's width, in m.", Applies::next_map});
        visit(height, Setting{"body.height", 0.25, 4, "A standing player's height, in m.", Applies::next_map});
        visit(crouch_height,
              Setting{"body.crouch_height", 0.25, 4, "A crouching player's height, in m.", Applies::next_map});
        visit(eye, Setting{"body.eye", 0, 4, "The height of a standing player's eye above the feet, in m."});
        visit(crouch_eye,
              Setting{"body.crouch_eye", 0, 4, "The height of a crouching player's eye above the feet, in m."});
        visit(crouch_time, Setting{"body.crouch_time", 0, 2,
                                   "How long the eye takes to move between standing and crouching, in s."});
    }
};

struct SwimTuning {
    float level = 1.5F;
    float speed = 3;
    float up_speed = 3;
    float down_speed = 3;
    float float_speed = 1;
    float tread_speed = 2.0F / 3;
    float vertical_blend = 0.75F;
    float horizontal_blend = 0.05F;
    float jump_speed = 12.5F;
    float jump_boost = 0;
    float jump_reach = 1.0F / 3;
    bool steer_by_pitch = false;
    int lava_damage = 15;
    int slime_damage = 2;

    template <class Visit>
    void for_each_setting(Visit& visit) {
        visit(level,
              Setting{"swim.level", 0.1, 4, "A player swims once the water is this far above the feet, in m."});
        visit(speed, Setting{"swim.speed", 0, 100, "The horizontal swimming speed, in m/s."});
        visit(up_speed, Setting{"swim.up_speed", 0, 100, "How fast a swimmer rises with jump held, in m/s."});
        visit(down_speed, Setting{"swim.down_speed", 0, 100, "How fast a swimmer dives with crouch held, in m/s."});
        visit(float_speed, Setting{"swim.float_speed", 0, 100,
                                   "How fast a swimmer rises with neither jump nor crouch held, in m/s."});
        visit(tread_speed, Setting{"swim.tread_speed", 0, 100,
                                   "A swimmer at the surface who is slower than this treads water, in m/s."});
        visit(vertical_blend,
              Setting{"swim.vertical_blend", 0, 1,
                      "The share of the gap to the wanted vertical speed that closes each 1/60 s."});
        visit(horizontal_blend,
              Setting{"swim.horizontal_blend", 0, 1,
                      "The share of the gap to the wanted horizontal speed that closes each 1/60 s."});
        visit(jump_speed,
              Setting{"swim.jump_speed", 0, 100, "The upward speed of a jump out of the water, in m/s."});
        visit(jump_boost, Setting{"swim.jump_boost", 0, 100,
                                  "The speed that a jump out of the water adds in the direction held, in m/s."});
        visit(jump_reach,
              Setting{"swim.jump_reach", 0, 4, "The greatest depth from which a swimmer can jump out, in m."});
        visit(steer_by_pitch,
              Setting{"swim.steer_by_pitch", 0, 1, "Whether swimming forward also follows the view up or down."});
        visit(lava_damage,
              Setting{"swim.lava_damage", 0, 255, "The health that a player in lava loses, four times a second."});
        visit(slime_damage, Setting{"swim.slime_damage", 0, 255,
                                    "The health that a player in slime loses, four times a second."});
    }
};

}  // namespace breakwater
