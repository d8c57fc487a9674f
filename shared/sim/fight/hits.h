#pragma once

#include <optional>
#include <span>

#include "shared/sim/step.h"

namespace breakwater {

/// Decides hits, on the server alone. It keeps a ring of past boxes, outside the state, so that each blow is judged
/// against what its attacker saw.
class HitJudge {
public:
    /// Runs after each step(). Damages, stuns and shoves the bodies that were hit, and adds to the output's events.
    void resolve(const Surroundings& surroundings, State& state, std::span<const Input> inputs, StepOutput& output);
};

/// The hit that `attacker`'s running move lands on `target` as drawn, if any, so a client can show it at once.
/// Its projectile counts too. The server's event for that hit, or block, has the same owner, number and other.
std::optional<Event> foresee_hit(const Rules& rules, const PlayerState& attacker, const Entity& target);

}  // namespace breakwater
