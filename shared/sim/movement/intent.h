#pragma once

#include "shared/sim/fight/fighter.h"

namespace breakwater {

/// What a player asks of their body in one tick, as far as the fight allows it.
struct Intent {
    Vec3 wish;                  ///< Level, and at most 1 long.
    float forward = 0;          ///< The part of the wish that is along the view.
    bool jump = false;          ///< Held, or tapped within the tick.
    bool jump_pressed = false;  ///< It went down on this tick.
    bool crouch = false;
    bool use = false;
};

Intent intent_of(const Tuning& tuning, const PlayerState& player, const Input& input, Buttons pressed,
                 const Footing& footing);

}  // namespace breakwater
