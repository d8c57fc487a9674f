#pragma once

#include "shared/sim/step_context.h"

namespace breakwater {

/// The crates that the map places, in order of id.
std::vector<CrateState> placed_crates(const Level& level);

/// The crate key.
void drop_crate(const StepContext& context, PlayerState& player);

/// Moves the state's crates by one tick, after its players, and removes those whose time is up.
void step_crates(const StepContext& context);

/// Adds to a crate's velocity and wakes it, as a hit does.
void shove_crate(CrateState& crate, Vec3 velocity);

}  // namespace breakwater
