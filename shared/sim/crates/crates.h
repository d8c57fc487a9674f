#pragma once

#include "shared/sim/step_context.h"

namespace breakwater {

/// The crates that the map places, in order of id.
std::vector<CrateState> placed_crates(const Level& level);

/// Call it on each tick. A press drops a crate, unless too many came lately.
void use_crate_key(const StepContext& context, PlayerState& player, bool is_pressed);

/// Moves the state's crates by one tick, after its players, and removes those whose time is up.
void step_crates(const StepContext& context);

/// Adds to a crate's velocity and wakes it, as a hit does.
void shove_crate(CrateState& crate, Vec3 velocity);

}  // namespace breakwater
