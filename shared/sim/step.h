#pragma once

#include <span>

#include "shared/sim/command.h"
#include "shared/sim/events.h"
#include "shared/sim/input.h"
#include "shared/sim/others.h"
#include "shared/sim/rules.h"
#include "shared/sim/state.h"

namespace breakwater {

struct Level;
class Water;

/// What a tick reads, and cannot change.
struct Surroundings {
    const Level& level;
    const Rules& rules;
    const Water& water;    ///< As the last tick left it. The caller advances it by the output's splashes.
    const Others& others;  ///< Rebuilt from the state before each tick.
};

/// The level before anyone joins: its devices at rest, and its crates and its ball in place.
State initial_state(const Level& level, const Rules& rules, std::uint64_t seed, Tick tick);

/// Moves every body in `state` through one tick, and replaces `output`. `inputs` is indexed by player id.
/// The result depends on the arguments alone, and is the same to the bit on every machine.
void step(const Surroundings& surroundings, State& state, std::span<const Input> inputs,
          std::span<const Command> commands, StepOutput& output);

}  // namespace breakwater
