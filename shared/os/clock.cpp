#include "shared/os/clock.h"

#include <fmt/chrono.h>

#include <algorithm>
#include <cmath>
#include <ctime>

#include "shared/text/text.h"

namespace breakwater {
namespace {

constexpr double nanoseconds_per_second = 1e9;

Seconds read_clock(clockid_t clock) {
    timespec time{};
    ::clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / nanoseconds_per_second;
}

}  // namespace

Seconds steady_now() {
    return read_clock(CLOCK_MONOTONIC);
}

void sleep_until(Seconds deadline) {
    const double whole = std::floor(deadline);
    const timespec time{.tv_sec = static_cast<std::time_t>(whole),
                        .tv_nsec = static_cast<long>((deadline - whole) * nanoseconds_per_second)};
    ::clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &time, nullptr);
}

Seconds process_cpu_time() {
    return read_clock(CLOCK_PROCESS_CPUTIME_ID);
}

std::int64_t unix_time() {
    return std::time(nullptr);
}

std::string time_stamp(std::int64_t unix_seconds) {
    return fmt::format("{:%Y-%m-%d_%H%M%S}", fmt::gmtime(unix_seconds));
}

std::string date_text(std::int64_t unix_seconds) {
    return fmt::format("{:%Y-%m-%d %H:%M} UTC", fmt::gmtime(unix_seconds));
}

std::optional<std::int64_t> parse_date(std::string_view text) {
    std::string typed = lower_case(trimmed(text));
    std::ranges::replace(typed, 't', ' ');
    std::ranges::replace(typed, 'z', 'Z');
    if (const std::size_t fraction = typed.find('.'); fraction != std::string::npos) {
        typed.erase(fraction, typed.find_first_not_of("0123456789", fraction + 1) - fraction);
    }
    for (const char* format : {"%F", "%F %R", "%F %T", "%F %R%z", "%F %T%z"}) {
        std::tm calendar{};
        if (::strptime(typed.c_str(), format, &calendar) == typed.c_str() + typed.size()) {
            const std::tm as_typed = calendar;
            const std::int64_t seconds = ::timegm(&calendar) - as_typed.tm_gmtoff;
            // timegm() rolls 31 April over into May, so check the day. A short year may really be a day.
            const bool is_real = calendar.tm_mday == as_typed.tm_mday && typed.find('-') == 4;
            return is_real ? std::optional(seconds) : std::nullopt;
        }
    }
    return std::nullopt;
}

}  // namespace breakwater
