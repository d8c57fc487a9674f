// What a move does to the ball.
#pragma once

#include "shared/sim/fight/strike.h"

namespace breakwater {

/// The velocity that a move gives a resting ball, from a player at rest who looks along `yaw` and `pitch`. Only a
/// player in the air can shoot downward: any other must look down to see the ball at all.
Vec3 shot_velocity(const Move& move, Angle yaw, std::int16_t pitch, bool is_airborne);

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
