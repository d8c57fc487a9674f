#pragma once

#include <cstdint>
#include <deque>

#include "shared/math/time.h"

namespace breakwater::web {

/// How long the latest ticks took. The game is updated several times a tick, and all of that work counts.
class TickCosts {
public:
    static constexpr std::size_t most_kept = 3600;

    /// An update took `spent`, and left the client's count of ticks at `ticks`.
    void add(Seconds spent, std::int64_t ticks);

    /// What `share` of the ticks took at most, or 0 if there were none.
    [[nodiscard]] Seconds quantile(double share) const;

private:
    std::deque<Seconds> costs_;
    Seconds spent_since_tick_ = 0;
    std::int64_t ticks_ = 0;
};

}  // namespace breakwater::web
