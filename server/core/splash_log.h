#pragma once

#include <optional>
#include <span>
#include <vector>

#include "shared/net/messages.h"
#include "shared/net/snapshot.h"
#include "shared/sim/water/splash.h"

namespace breakwater {

/// The recent splashes, from which a client can step the water to the server's own.
class SplashLog {
public:
    explicit SplashLog(Tick tick) : first_tick_(tick + 1), tick_(tick) {}

    /// Call it for every tick. A splash goes in the snapshots of `repeats` ticks running.
    void add(Tick tick, std::span<const Splash> splashes, int repeats);

    /// Gives a snapshot the last few ticks' splashes, and the number of ticks that they cover.
    void fill(Snapshot& snapshot) const;

    /// Everything from `first_tick` on, or nothing if that is forgotten.
    [[nodiscard]] std::optional<SplashHistory> since(Tick first_tick, std::uint8_t epoch) const;

private:
    struct Entry {
        Tick tick = 0;
        Splash splash;
    };

    std::vector<Entry> entries_;  ///< The oldest first.
    Tick first_tick_;
    Tick tick_;
    std::vector<PackedSplash> recent_;
    std::uint16_t recent_span_ = 0;
};

}  // namespace breakwater
