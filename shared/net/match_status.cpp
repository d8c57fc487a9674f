#include "shared/net/match_status.h"

#include <fmt/core.h>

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

std::string race_time_text(std::int64_t milliseconds) {
    const std::int64_t time = std::max<std::int64_t>(milliseconds, 0);
    return fmt::format("{}:{:02}.{:03}", time / 60000, time / 1000 % 60, time % 1000);
}

MatchStatus status_of(const Scoreboard& scoreboard) {
    MatchStatus status{.headline = scoreboard.headline, .score_heading = "Score"};
    for (const ScoreRow& row : scoreboard.rows) {
        status.players.push_back({.id = row.id, .score = row.score, .detail = row.detail});
    }
    return status;
}

}  // namespace breakwater
