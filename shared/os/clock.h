#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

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

/// That time for people, such as "2030-01-31 23:59 UTC".
std::string date_text(std::int64_t unix_seconds);

/// Reads a date as TOML writes one: 2030-01-31, 2030-01-31 18:00:00 or 2030-01-31T18:00:00+01:00. With no offset it
/// is in UTC, and with no time it is the start of that day.
std::optional<std::int64_t> parse_date(std::string_view text);

}  // namespace breakwater
