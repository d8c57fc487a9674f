#include "server/modes/warm_up.h"

#include <algorithm>

namespace breakwater {

bool WarmUp::advance(const Lineup& lineup, bool is_watched, int tick_rate) {
    constexpr int last_call_seconds = 15;  // The clock is cut to this once more than half are ready.
    bool has_people = false;
    int asked = 0;
    int ready = 0;
    for (const auto& [player, contestant] : lineup.all()) {
        has_people = has_people || (!contestant.is_bot && !contestant.is_away);
        if (contestant.can_be_ready && !contestant.is_away) {
            ++asked;
            ready += contestant.is_ready ? 1 : 0;
        }
    }
    if (!has_people && !is_watched) {
        reset();
        return false;
    }
    if (longest_seconds_ > 0) {
        const bool is_last_call = 2 * ready > asked || !has_people;
        const int seconds = is_last_call ? std::min(last_call_seconds, longest_seconds_) : longest_seconds_;
        ticks_left_ = ticks_left_ ? std::min(*ticks_left_ - 1, seconds * tick_rate) : seconds * tick_rate;
    }
    return (has_people && ready == asked) || ticks_left_ == 0;
}

}  // namespace breakwater
