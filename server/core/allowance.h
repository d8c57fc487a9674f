#pragma once

#include <algorithm>

#include "shared/math/time.h"

namespace breakwater {

/// A token bucket: so many a second, and so many at once.
class Allowance {
public:
    constexpr Allowance(double per_second, double burst) : interval_(1 / per_second), window_(burst / per_second) {}

    /// Returns false, and spends nothing, if too many came lately.
    constexpr bool spend(Seconds now) {
        const Seconds repaid_at = std::max(repaid_at_, now) + interval_;
        if (repaid_at > now + window_ + interval_ / 2) {
            return false;
        }
        repaid_at_ = repaid_at;
        return true;
    }

    /// Whether it is as good as new.
    [[nodiscard]] constexpr bool is_repaid(Seconds now) const { return repaid_at_ <= now; }

private:
    Seconds interval_;
    Seconds window_;
    Seconds repaid_at_ = -1e18;
};

}  // namespace breakwater
