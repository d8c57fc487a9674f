#pragma once

#include "shared/sim/fight/fighter.h"

namespace breakwater {

/// What a player asks of their body in one tick, as far as the fight allows it.
struct Intent {
    Vec3 wish;          ///< Level, and at most 1 long.
    float forward = 0;  ///< The part of the wish that is along the view.
    bool jump = false;  ///< Held, or tapped within the tick.
    bool crouch = false;
    bool use = false;
    Buttons pressed = 0;  ///< The buttons that went down on this tick.
};

Intent intent_of(const Tuning& tuning, const PlayerState& player, const Input& input, Buttons pressed,
                 const Footing& footing);

}  // namespace breakwater
