#pragma once

#include "shared/sim/step_context.h"

namespace breakwater {

/// No crate moves faster along any axis, in m/s.
constexpr float max_crate_speed = 200;

/// Moves one crate by one tick, unless it sleeps and nothing disturbs it.
void move_crate(const StepContext& context, CrateState& crate);

}  // namespace breakwater
