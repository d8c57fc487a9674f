#include "shared/sim/simulation.h"

#include "shared/sim/fields.h"

namespace breakwater {

Simulation::Simulation(const Level& level, Rules rules, std::uint64_t seed, Tick first_tick)
    : level_(&level),
      rules_(std::move(rules)),
      state_(initial_state(level, rules_, seed, first_tick)),
      water_(level, rules_.tuning) {}

void Simulation::advance(std::span<const Input> inputs, std::span<const Command> commands) {
    others_.rebuild(rules_.tuning, state_);
    const Surroundings surroundings{*level_, rules_, water_, others_};
    step(surroundings, state_, inputs, commands, output_);
    hits_.resolve(surroundings, state_, inputs, output_);
    water_.advance(rules_.tuning, state_.tick, output_.splashes);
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
    return sum;
}

}  // namespace breakwater
