#include "shared/sim/simulation.h"

#include <cassert>
#include <functional>

#include "shared/sim/fields.h"

namespace breakwater {
namespace {

/// Whether bodies are in order of id, for binary search, and well formed, or a client would refuse them.
template <class Body>
[[maybe_unused]] bool are_sound(const std::vector<Body>& bodies) {
    return std::ranges::adjacent_find(bodies, std::greater_equal(), &Body::id) == bodies.end() &&
           std::ranges::all_of(bodies, is_well_formed<Body>);
}

}  // namespace

Simulation::Simulation(const Level& level, Rules rules, std::uint64_t seed, Tick first_tick)
    : level_(&level),
      rules_(std::move(rules)),
      state_(initial_state(level, rules_, seed, first_tick)),
      water_(level, rules_.tuning) {}

void Simulation::advance(std::span<const Input> inputs, std::span<const Command> commands) {
    stepper_.advance(*level_, rules_, state_, water_, inputs, commands);
    assert(are_sound(state_.players));
    assert(are_sound(state_.crates));
    assert(!state_.ball || is_well_formed(*state_.ball));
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
