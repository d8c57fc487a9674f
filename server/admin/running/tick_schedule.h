#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>

#include "shared/math/time.h"

namespace breakwater {

/// When each tick is due. Ticks are counted from an origin, so waking late does not add up to drift.
class TickSchedule {
public:
    /// After a stall, this many ticks at most are made up, and the rest of the time is let go.
    static constexpr int max_ticks_behind = 5;

    TickSchedule(Seconds start, int tick_rate) : origin_(start), excused_until_(start), tick_rate_(tick_rate) {}

    [[nodiscard]] Seconds due() const { return origin_ + static_cast<double>(ticks_) / tick_rate_; }

    /// The ticks up to this time were put off on purpose, so they are all run, and are not late.
    void excuse_until(Seconds time) { excused_until_ = time; }

    /// Whether a tick that starts now is over a whole tick after it was due.
    [[nodiscard]] bool is_late(Seconds now) const { return ticks_behind(now) > 1; }

    /// Moves on from the tick that started at `now`.
    void advance(Seconds now, int tick_rate) {
        assert(tick_rate > 0);
        const bool stalled = ticks_behind(now) > max_ticks_behind;
        if (stalled || tick_rate != tick_rate_) {
            origin_ = stalled ? now : due();
            tick_rate_ = tick_rate;
            ticks_ = 0;
        }
        ++ticks_;
    }

private:
    [[nodiscard]] double ticks_behind(Seconds now) const {
        return (now - std::max(due(), excused_until_)) * tick_rate_;
    }

    Seconds origin_;
    Seconds excused_until_;
    int tick_rate_;
    std::int64_t ticks_ = 0;
};

}  // namespace breakwater
