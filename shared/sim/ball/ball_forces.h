// What gravity, the air and the water do to the ball.
#pragma once

#include "shared/sim/step_context.h"

namespace breakwater {

/// The water under the ball.
struct Swell {
    float depth = 0;  ///< Of the ball's lowest point, in m. It is negative above the surface.
    float rise = 0;   ///< The surface's upward speed, in m/s.
    Vec3 slope;       ///< Across the whole ball, so that ripples do not shake it.
};

/// Nothing if the ball is well clear of any water.
std::optional<Swell> swell_under(const StepContext& context, const BallState& ball);

/// The ball's velocity after one tick in which it meets nothing solid.
Vec3 free_velocity(const StepContext& context, const BallState& ball, const std::optional<Swell>& swell);

}  // namespace breakwater
