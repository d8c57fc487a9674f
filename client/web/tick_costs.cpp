#include "client/web/tick_costs.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace breakwater::web {

void TickCosts::add(Seconds spent, std::int64_t ticks) {
    spent_since_tick_ += spent;
    if (ticks == ticks_) {
        return;
    }
    // An update that catches up on several ticks holds the thread for all of them, so it is not shared out.
    costs_.push_back(spent_since_tick_);
    if (costs_.size() > most_kept) {
        costs_.pop_front();
    }
    spent_since_tick_ = 0;
    ticks_ = ticks;
}

Seconds TickCosts::quantile(double share) const {
    std::vector<Seconds> sorted(costs_.begin(), costs_.end());
    std::ranges::sort(sorted);
    const auto rank = static_cast<std::size_t>(std::ceil(share * static_cast<double>(sorted.size())));
    return rank == 0 ? 0 : sorted.at(rank - 1);
}

}  // namespace breakwater::web
