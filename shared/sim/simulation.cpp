#include "shared/sim/simulation.h"

#include "shared/sim/fields.h"

namespace breakwater {

Simulation::Simulation(const Level& level, Rules rules, std::uint64_t seed, Tick first_tick)
    : level_(&level),
      rules_(std::move(rules)),
      state_(initial_state(level, rules_, seed, first_tick)),
      water_(level, rules_.tuning) {}

void Simulation::advance(std::span<const Input> inputs, std::span<const Command> commands) {
    stepper_.advance(*level_, rules_, state_, water_, inputs, commands);
}

std::uint64_t Simulation::hash() const {
    std::uint64_t sum = water_.checksum();
    const auto add = [&sum](const auto& bodies) {
        for (const auto& body : bodies) {
            sum = hash_of(body, sum);
        }
    };
    add(state_.players);
    add(state_.crates);
    add(state_.devices);
    add(state_.landed);
    return state_.ball ? hash_of(*state_.ball, sum) : sum;
}

}  // namespace breakwater
