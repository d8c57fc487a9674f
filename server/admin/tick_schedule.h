#pragma once

#include <cstdint>

#include "shared/math/time.h"

namespace breakwater {

/// When each tick is due. Ticks are counted from an origin, so waking late does not add up to drift.
class TickSchedule {
public:
    /// After a stall, this many ticks at most are made up, and the rest of the time is let go.
    static constexpr int max_ticks_behind = 5;

    TickSchedule(Seconds start, int tick_rate) : origin_(start), tick_rate_(tick_rate) {}

    [[nodiscard]] Seconds due() const { return origin_ + static_cast<double>(ticks_) / tick_rate_; }

    /// Whether a tick that starts now is over a whole tick after it was due.
    [[nodiscard]] bool is_late(Seconds now) const { return now - due() > 1.0 / tick_rate_; }

    /// Moves on from the tick that started at `now`.
    void advance(Seconds now, int tick_rate) {
        const bool stalled = now - due() > static_cast<double>(max_ticks_behind) / tick_rate_;
        if (stalled || tick_rate != tick_rate_) {
            *this = TickSchedule(stalled ? now : due(), tick_rate);
        }
        ++ticks_;
    }

private:
    Seconds origin_;
    int tick_rate_;
    std::int64_t ticks_ = 0;
};

}  // namespace breakwater
