#pragma once

#include <bit>

#include "shared/math/time.h"
#include "shared/net/entity_coding.h"

namespace breakwater {

/// A set of ticks, as far back as a baseline may be: those whose snapshots held something, or those that a client
/// has acknowledged.
class RecentTicks {
public:
    /// Ticks must not fall.
    void add(Tick tick) {
        ages_ = ages_at(tick) | 1U;
        newest_ = static_cast<std::uint32_t>(tick);
    }

    /// Bit N stands for N ticks before `now`.
    [[nodiscard]] std::uint32_t ages_at(Tick now) const {
        const std::uint32_t gap = static_cast<std::uint32_t>(now) - newest_;
        return gap > oldest_baseline ? 0 : ages_ << gap;
    }

    /// The age of the newest of these ticks that is also acknowledged, or 0 if there is none.
    [[nodiscard]] std::uint8_t baseline_age(const RecentTicks& acknowledged, Tick now) const {
        const std::uint32_t held = ages_at(now) & acknowledged.ages_at(now);
        return static_cast<std::uint8_t>(held == 0 ? 0 : std::countr_zero(held));
    }

private:
    static_assert(oldest_baseline == 31);

    std::uint32_t newest_ = 0;
    std::uint32_t ages_ = 0;
};

}  // namespace breakwater
