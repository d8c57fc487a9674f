#pragma once

#include <optional>

#include "server/modes/lineup.h"

namespace breakwater {

/// The ready check: a match starts when all its people are ready, or when they have had long enough.
class WarmUp {
public:
    /// With 0 seconds it waits for ever.
    explicit WarmUp(int longest_seconds) : longest_seconds_(longest_seconds) {}

    /// Call it on each tick on which there are enough players. Returns whether the match should start. Bots
    /// alone play only if someone watches.
    bool advance(const Lineup& lineup, bool is_watched, int tick_rate);

    /// Stops the clock. It starts again from the full time.
    void reset() { ticks_left_.reset(); }

    /// Nothing while no clock runs.
    [[nodiscard]] std::optional<int> ticks_left() const { return ticks_left_; }

private:
    int longest_seconds_;
    std::optional<int> ticks_left_;
};

}  // namespace breakwater
