#include "server/modes/warm_up.h"

#include <algorithm>

namespace breakwater {
namespace {

/// What is left for the others once more than half are ready.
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

bool WarmUp::advance(const Lineup& lineup, int tick_rate) {
    const auto is_person = [](const auto& entry) { return !entry.second.is_bot && !entry.second.is_away; };
    if (std::ranges::none_of(lineup.all(), is_person)) {
        reset();
        return false;
    }
    const auto [ready, asked] = readiness_of(lineup);
    if (longest_seconds_ > 0) {
        const int seconds = 2 * ready > asked ? std::min(last_call_seconds, longest_seconds_) : longest_seconds_;
        ticks_left_ = ticks_left_ ? std::min(*ticks_left_ - 1, seconds * tick_rate) : seconds * tick_rate;
    }
    return ready == asked || ticks_left_ == 0;
}

}  // namespace breakwater
