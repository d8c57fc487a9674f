#include "shared/net/match_status.h"

#include <algorithm>

namespace breakwater {

const SeatStatus* MatchStatus::player(EntityId id) const {
    const auto found = std::ranges::find(players, id, &SeatStatus::id);
    return found == players.end() ? nullptr : &*found;
}

Tick clock_reading(const MatchClock& clock, Tick now) {
    switch (clock.kind) {
        case MatchClock::Kind::counts_down:
            return std::max<Tick>(clock.tick - now, 0);
        case MatchClock::Kind::counts_up:
            return std::max<Tick>(now - clock.tick, 0);
        case MatchClock::Kind::stopped:
            return clock.tick;
        case MatchClock::Kind::hidden:
            break;
    }
    return 0;
}

MatchStatus status_of(const Scoreboard& scoreboard) {
    MatchStatus status{.headline = scoreboard.headline, .score_heading = "Score"};
    for (const ScoreRow& row : scoreboard.rows) {
        status.players.push_back({.id = row.id, .score = row.score, .detail = row.detail});
    }
    return status;
}

}  // namespace breakwater
