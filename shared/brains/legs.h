#pragma once

#include "shared/brains/journey.h"

namespace breakwater {

/// Whether the situation has a level, rules and a self. Without them a bot moves blind.
bool can_see(const Situation& situation);

/// Gets a bot about: round walls, back from ledges, out of corners and out of the water. Call one of its functions
/// each tick. All but roam() need a situation that it can see.
class Legs {
public:
    explicit Legs(Random random) : random_(random) {}

    /// Wherever there is room, and out of any water. `pace` is a share of the top speed.
    Controls roam(const Situation& situation, float pace);

    /// Toward `goal`, round whatever is in the way, and by ladders, lifts, pads, teleporters and doors.
    Controls go_to(const Situation& situation, Vec3 goal, float pace, Daring daring);

    /// Swims wherever there is room.
    Controls paddle(const Situation& situation);

    Controls leave_water(const Situation& situation);

    /// Turns toward `direction` at a person's speed, and stands still.
    Controls face(const Situation& situation, Vec3 direction);

    /// Moves by a level `wish`, a share of the top speed, while it turns toward `look`. It minds nothing in its
    /// way.
    Controls sidle(const Situation& situation, Vec3 wish, Vec3 look);

private:
    /// `offset` leads to where it wants to be. It does not look beyond that.
    Controls walk(const Situation& situation, Vec3 offset, float pace, Daring daring);
    Controls go_straight(const Situation& situation, const Waypoint& waypoint, float pace);
    Controls steer(const Situation& situation, Angle direction, float pace);
    void choose_course(const Situation& situation, Vec3 offset, Daring daring);
    void change_whim_now_and_then();
    bool is_stuck(const Situation& situation);

    Random random_;
    Journey journey_;
    Angle view_ = 0;    ///< In the world.
    Angle whim_ = 0;    ///< Where it would go with nothing better to do.
    Angle course_ = 0;  ///< The direction that was last found safe.
    Way way_ = Way::open;
    int side_ = 1;  ///< Which way it goes round what it meets.
    int whim_ticks_ = 0;
    int course_ticks_ = 0;
    int detour_ticks_ = 0;
    int stuck_ticks_ = 0;
    bool is_pressing_ = false;
    Vec3 last_progress_;
    float shore_distance_ = 0;
};

}  // namespace breakwater
