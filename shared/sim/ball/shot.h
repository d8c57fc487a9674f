// What a move does to the ball.
#pragma once

#include "shared/sim/fight/strike.h"

namespace breakwater {

/// What a hitbox must touch to strike the ball.
Box strike_zone(const Tuning& tuning, const BallState& ball);

/// One tick's strikes on the ball. They are all judged before any lands, so a tie favours nobody.
class Volley {
public:
    void add(const StepContext& context, const PlayerState& striker, const Strike& strike);

    /// Sends the ball off, if anyone struck it.
    void land(const StepContext& context) const;

private:
    int count_ = 0;
    Vec3 sum_;
    float hardest_ = -1;  ///< Of the shot that earns the touch, in m/s.
    const PlayerState* hardest_striker_ = nullptr;
};

}  // namespace breakwater
