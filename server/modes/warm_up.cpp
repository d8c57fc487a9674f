#include "server/modes/warm_up.h"

#include <algorithm>

namespace breakwater {
namespace {

/// The clock is cut to this once more than half are ready.
constexpr int last_call_seconds = 15;

}  // namespace

Readiness readiness_of(const Lineup& lineup) {
    Readiness readiness;
    for (const auto& [player, contestant] : lineup.all()) {
        if (contestant.can_be_ready && !contestant.is_away) {
            ++readiness.asked;
            readiness.ready += contestant.is_ready ? 1 : 0;
        }
    }
    return readiness;
}

bool WarmUp::advance(const Lineup& lineup, bool is_watched, int tick_rate) {
    const bool has_people = std::ranges::any_of(
        lineup.all(), [](const auto& entry) { return !entry.second.is_bot && !entry.second.is_away; });
    if (!has_people && !is_watched) {
        reset();
        return false;
    }
    const auto [ready, asked] = readiness_of(lineup);
    if (longest_seconds_ > 0) {
        const bool is_last_call = 2 * ready > asked || !has_people;
        const int seconds = is_last_call ? std::min(last_call_seconds, longest_seconds_) : longest_seconds_;
        ticks_left_ = ticks_left_ ? std::min(*ticks_left_ - 1, seconds * tick_rate) : seconds * tick_rate;
    }
    return (has_people && ready == asked) || ticks_left_ == 0;
}

}  // namespace breakwater
