#pragma once

#include "shared/math/time.h"

namespace breakwater {

/// The time on a clock that never jumps.
Seconds steady_now();

/// Sleeps until `deadline` on that clock, or until a signal comes.
void sleep_until(Seconds deadline);

}  // namespace breakwater
