#pragma once

#include <span>

#include "shared/sim/fight/blow.h"
#include "shared/sim/fight/body_history.h"

namespace breakwater {

/// The bodies that a client does not simulate, as its own player saw them. That player's blows on them give
/// events, so that they show at once, and change nothing in those bodies.
struct Sighting {
    EntityId viewer = no_entity;
    std::span<const Entity> bodies;
};

/// Decides hits. Each blow is judged against what its attacker saw: their neighbours as they are now, and everyone
/// else as they were.
class HitJudge {
public:
    explicit HitJudge(int history_ticks = BodyHistory::longest_rewind_ticks) : history_(history_ticks) {}

    /// Runs after each step(). Damages, stuns and shoves the bodies that were hit, strikes the ball, and adds to
    /// the output's events.
    void resolve(const Surroundings& surroundings, State& state, std::span<const Input> inputs, StepOutput& output,
                 const Sighting& sighting = {});

    void resume_from(const State& state) { history_.record(state, {}); }

private:
    void judge(const StepContext& context, const Strike& strike, const Input& input);
    void judge_player(const StepContext& context, const Strike& strike, const PlayerState& target, int delay);

    BodyHistory history_;
    std::vector<Blow> blows_;
    std::vector<const Obstacle*> nearby_;
};

}  // namespace breakwater
