#pragma once

#include <bit>
#include <vector>

#include "shared/math/time.h"
#include "shared/net/entity_coding.h"
#include "shared/sim/ids.h"

namespace breakwater {

/// Which recent samples of each player one client is known to hold: those that were in a snapshot which it has
/// acknowledged.
class HeldSamples {
public:
    /// Notes that the client has the snapshot of `tick`. Ticks must rise.
    void acknowledge(Tick tick) { acknowledged_.add(tick); }

    /// Notes that the snapshot of `tick` has a sample of the player. Returns the age of the newest that the client
    /// holds, or 0 if there is none.
    unsigned send(EntityId player, Tick tick) {
        if (player >= sent_.size()) {
            sent_.resize(player + 1);
        }
        const std::uint32_t held = sent_[player].ages_at(tick) & acknowledged_.ages_at(tick);
        sent_[player].add(tick);
        return held == 0 ? 0 : std::countr_zero(held);
    }

private:
    /// A set of ticks, as far back as a baseline may be.
    class RecentTicks {
    public:
        /// Bit N stands for N ticks before `now`.
        [[nodiscard]] std::uint32_t ages_at(Tick now) const {
            const std::uint32_t gap = static_cast<std::uint32_t>(now) - newest_;
            return gap > oldest_entity_baseline ? 0 : ages_ << gap;
        }

        void add(Tick tick) {
            ages_ = ages_at(tick) | 1U;
            newest_ = static_cast<std::uint32_t>(tick);
        }

    private:
        static_assert(oldest_entity_baseline == 31);

        std::uint32_t newest_ = 0;
        std::uint32_t ages_ = 0;
    };

    RecentTicks acknowledged_;
    std::vector<RecentTicks> sent_;  ///< By player.
};

}  // namespace breakwater
