#pragma once

#include "shared/sim/crates/crate_forces.h"

namespace breakwater {

/// No crate moves faster along any axis, in m/s.
constexpr float max_crate_speed = 200;

/// Whether nothing disturbs a sleeping crate in this tick.
bool stays_asleep(const StepContext& context, const CrateState& crate, const CrateContacts& contacts);

/// Moves one crate by one tick.
void move_crate(const StepContext& context, CrateState& crate, const CrateContacts& contacts);

}  // namespace breakwater
