#pragma once

#include "shared/brains/legs.h"

namespace breakwater {

/// Most blows land from about this far, in m.
constexpr float sparring_distance = 2;

/// From this far, in m, a fighter is about to be in a fight.
constexpr float engaging_distance = 6;

/// How a fighting bot gets to its opponent, and moves about once it is there. Each function needs a situation that
/// it can see.
class Footwork {
public:
    /// Call it on each tick. A bot stays dry until the fight has been out of its reach for a while, and tires of
    /// the water as quickly.
    void keep_time(const PlayerState& self, const Entity& opponent);

    /// `top_pace` is a share of the top speed.
    Controls approach(const Situation& situation, const Entity& opponent, float top_pace, Legs& legs,
                      Random& random);

private:
    void mind_swimmer(const Situation& situation, const Entity& opponent);
    Controls circle(const Situation& situation, Vec3 offset, Legs& legs, Random& random);

    Tick idle_ticks_ = 0;
    Tick wet_ticks_ = 0;
    float sidestep_ = 0.2F;  ///< The `right` axis.
    int dive_ticks_left_ = 0;
    Vec3 dive_way_;
};

}  // namespace breakwater
