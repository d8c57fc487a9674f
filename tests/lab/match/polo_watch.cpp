#include "tests/lab/match/polo_watch.h"

#include <algorithm>
#include <cassert>

namespace breakwater::lab {

void PoloWatch::after_tick(const Server& server) {
    const Simulation& simulation = server.simulation();
    const State& state = simulation.state();
    assert(state.ball);
    if (std::ranges::count(simulation.output().events, EventKind::goal, &Event::kind) > 0) {
        count_goal(server);
    }
    const BallState& ball = *state.ball;
    const bool is_play_stopped = ball.goal != no_team || std::ranges::all_of(state.players, &PlayerState::frozen);
    if (is_play_stopped || length(ball.position - resting_place_) > 1) {
        resting_place_ = ball.position;
        resting_since_ = state.tick;
    }
    const Seconds rest = static_cast<Seconds>(state.tick - resting_since_) / simulation.rules().tuning.tick_rate;
    record_.longest_rest = std::max(record_.longest_rest, rest);
}

/// Counts from the mode's highlights, as a ball that goes in during the warm-up or the results is no goal.
void PoloWatch::count_goal(const Server& server) {
    for (const Highlight& highlight : server.mode().status().highlights) {
        if (highlight.kind == Highlight::Kind::goal && highlight.tick == server.simulation().state().tick) {
            ++record_.goals.at(highlight.team - 1);
            if (highlight.player != no_entity) {
                ++record_.goals_by_player[highlight.player];
            }
        }
    }
}

}  // namespace breakwater::lab
