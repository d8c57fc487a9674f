#pragma once

#include <array>

#include "shared/sim/water/water.h"

namespace breakwater {

/// Remembers the water's recent steps, so that none is taken twice. A step is repeated when a rewind or the server
/// bears out the predicted splashes, and when clients that share a memo hold the same water.
class WaterMemo {
public:
    struct Step {
        Tick tick = 0;
        WaterTuning tuning;
        std::vector<Splash> splashes;
        Water before;
        Water after;
        std::optional<std::uint32_t> known_checksum;

        /// Of `after`.
        std::uint32_t checksum() {
            return known_checksum ? *known_checksum : known_checksum.emplace(after.checksum());
        }
    };

    /// It keeps this many different steps of each tick, at least one.
    explicit WaterMemo(std::size_t steps_per_tick = 1) : steps_per_tick_(steps_per_tick) {}

    /// Gives the same bits as Water::advance(). The result is good until the next call.
    Step& advance(Water& water, const Tuning& tuning, Tick tick, std::span<const Splash> splashes);

    void forget(Tick tick) { steps_of(tick).clear(); }

private:
    std::vector<Step>& steps_of(Tick tick) { return ring_[static_cast<std::size_t>(tick) % ring_.size()]; }

    std::size_t steps_per_tick_;
    std::array<std::vector<Step>, 32> ring_;  ///< By tick, with the last that was used first.
};

}  // namespace breakwater
