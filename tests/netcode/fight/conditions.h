#pragma once

#include "shared/link/link_conditions.h"

namespace breakwater::testing {

inline const LinkConditions poor_link{.latency_ms = 150, .jitter_ms = 20, .loss = 0.05};

}  // namespace breakwater::testing
