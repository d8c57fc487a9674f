#pragma once

#include <cstdint>
#include <string>

#include "shared/math/time.h"

namespace breakwater {

/// The time on a clock that never jumps.
Seconds steady_now();

/// Sleeps until `deadline` on that clock, or until a signal comes.
void sleep_until(Seconds deadline);

/// The processor time that this process has used, on all its threads.
Seconds process_cpu_time();

/// Seconds since 1970 on the calendar's clock, which may jump.
std::int64_t unix_time();

/// That time in UTC, fit for a file's name, such as "2030-01-31_235959".
std::string time_stamp(std::int64_t unix_seconds);

}  // namespace breakwater
