// Steering in the air, where a push counts only up to `move.air_speed` along its own direction.
#pragma once

#include "shared/sim/state.h"

namespace breakwater {

struct Tuning;

/// The wish that takes a level `velocity` toward `wanted` soonest. To gain speed it strafes, as a player does.
Vec3 air_wish(const Tuning& tuning, Vec3 velocity, Vec3 wanted);

/// The seconds until a body in the air comes down to `height`, or until its peak if it cannot get so high.
float time_to_height(const Tuning& tuning, const PlayerState& self, float height);

/// The wish that lands a body on `feet`.
Vec3 landing_wish(const Tuning& tuning, const PlayerState& self, Vec3 feet);

}  // namespace breakwater
