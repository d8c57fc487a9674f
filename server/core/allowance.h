#pragma once

#include <algorithm>

#include "shared/math/time.h"

namespace breakwater {

/// A rate limit, as a token bucket: `per_second` uses on average, and up to `burst` at once.
class Allowance {
public:
    constexpr Allowance(double per_second, double burst) : interval_(1 / per_second), window_(burst / per_second) {}

    /// Takes one use. Returns false, and takes nothing, if that would exceed the limit.
    constexpr bool spend(Seconds now) {
        const Seconds repaid_at = std::max(repaid_at_, now) + interval_;
        if (repaid_at > now + window_ + interval_ / 2) {
            return false;
        }
        repaid_at_ = repaid_at;
        return true;
    }

    /// Whether the bucket is full again, so that it can be forgotten.
    [[nodiscard]] constexpr bool is_repaid(Seconds now) const { return repaid_at_ <= now; }

private:
    Seconds interval_;
    Seconds window_;
    Seconds repaid_at_ = -1e18;
};

}  // namespace breakwater
