#pragma once

#include "shared/math/time.h"

namespace breakwater {

/// Which snapshot is arriving at a given time, on average. It is a phase-locked loop, so it follows a clock that
/// drifts.
class ServerClock {
public:
    ServerClock(int tick_rate, Tick tick, Seconds now)
        : tick_rate_(tick_rate), tick_(static_cast<double>(tick)), time_(now) {}

    /// Takes only the newest of snapshots that were read together, as the others had been waiting.
    void observe(Tick snapshot_tick, Seconds now);

    [[nodiscard]] double tick_at(Seconds time) const { return tick_ + (time - time_) * ticks_per_second(); }
    [[nodiscard]] double ticks_per_second() const { return tick_rate_ * (1 + drift_); }

    /// The mean distance of an arrival from its expected time, in ticks.
    [[nodiscard]] double jitter() const { return jitter_; }

private:
    int tick_rate_;
    double tick_;
    Seconds time_;
    double drift_ = 0;
    double jitter_ = 0;
    int observations_ = 0;
    int far_streak_ = 0;  ///< Arrivals running that were far early (positive) or far late.
};

}  // namespace breakwater
