#pragma once

#include "shared/sim/step.h"

namespace breakwater {

/// What each mechanic is handed during a tick.
struct StepContext {
    const Level& level;
    const Rules& rules;
    const Tuning& tuning;
    const Water& water;
    const Others& others;
    State& state;  ///< Its tick is already the one being stepped.
    StepOutput& output;
    float dt;

    void emit(PlayerState& owner, EventKind kind, float amount = 0, EntityId other = no_entity) const {
        output.events.push_back({kind, owner.id, ++owner.event_count, other, owner.position, amount});
    }
};

inline StepContext context_of(const Surroundings& surroundings, State& state, StepOutput& output) {
    const auto& [level, rules, water, others] = surroundings;
    return {level, rules, rules.tuning, water, others, state, output, rules.tuning.dt()};
}

}  // namespace breakwater
