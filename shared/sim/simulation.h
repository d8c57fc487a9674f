#pragma once

#include <span>

#include "shared/sim/stepper.h"
#include "shared/sim/water/water.h"

namespace breakwater {

/// The authoritative game, with every body in it. The server, the lab's trace and a replay's verifier each run
/// one. The level must outlive it.
class Simulation {
public:
    Simulation(const Level& level, Rules rules, std::uint64_t seed = 0, Tick first_tick = 0);

    /// Runs one tick. `inputs` is indexed by player id.
    void advance(std::span<const Input> inputs, std::span<const Command> commands = {});

    /// Takes effect from the next tick. Only live settings may differ.
    void set_tuning(const Tuning& tuning) { rules_.tuning = tuning; }

    [[nodiscard]] const Level& level() const { return *level_; }
    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const State& state() const { return state_; }
    [[nodiscard]] const Water& water() const { return water_; }
    [[nodiscard]] const StepOutput& output() const { return stepper_.output(); }
    [[nodiscard]] const Stepper& stepper() const { return stepper_; }

    /// Of the state and the water.
    [[nodiscard]] std::uint64_t hash() const;

private:
    const Level* level_;
    Rules rules_;
    State state_;
    Water water_;
    Stepper stepper_;
};

}  // namespace breakwater
