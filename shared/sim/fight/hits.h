#pragma once

#include <optional>
#include <span>

#include "shared/sim/fight/blow.h"
#include "shared/sim/fight/body_history.h"

namespace breakwater {

/// Decides hits, on the server alone. It keeps a ring of past boxes, outside the state, so that each blow is judged
/// against what its attacker saw.
class HitJudge {
public:
    /// Runs after each step(). Damages, stuns and shoves the bodies that were hit, and adds to the output's events.
    void resolve(const Surroundings& surroundings, State& state, std::span<const Input> inputs, StepOutput& output);

private:
    /// The bodies that one hitbox has met. It hits each once, and no more than this many.
    struct Victims {
        std::array<EntityId, 16> ids{};
        std::uint8_t count = 0;
        std::uint8_t swing = 0;

        [[nodiscard]] bool admits(EntityId id) const;
    };

    void judge(const StepContext& context, const Strike& strike, int delay, Victims& victims);
    bool judge_player(const StepContext& context, const Strike& strike, int delay, EntityId id);

    BodyHistory history_;
    std::vector<std::array<Victims, std::tuple_size_v<Strikes>>> victims_;  ///< Indexed by player id.
    std::vector<Blow> blows_;
    std::vector<const Obstacle*> nearby_;
};

/// The hit or block that `attacker`'s running move or projectile lands on `target` as drawn, if any, so a client
/// can show it at once. The server's event for it has the same owner and other.
std::optional<Event> foresee_hit(const Rules& rules, const PlayerState& attacker, const Entity& target);

}  // namespace breakwater
