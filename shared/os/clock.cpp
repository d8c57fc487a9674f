#include "shared/os/clock.h"

#include <array>
#include <cmath>
#include <ctime>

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
    const std::time_t time = unix_seconds;
    std::tm calendar{};
    ::gmtime_r(&time, &calendar);
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d_%H%M%S", &calendar)};
}

}  // namespace breakwater
