#pragma once

#include <algorithm>

#include "shared/math/time.h"

namespace breakwater {

/// A reliable message that is not acknowledged is sent again after `first_wait`, which follows the round trip. The
/// wait doubles each time, up to this. So news that an outage held up comes soon after the link is back. The real
/// transport and the lab's link both go by it.
constexpr Seconds longest_resend_wait(Seconds first_wait) {
    return std::clamp(2 * first_wait, 0.2, std::max(first_wait, 0.5));
}

}  // namespace breakwater
