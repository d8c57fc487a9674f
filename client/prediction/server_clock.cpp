#include "client/prediction/server_clock.h"

#include <algorithm>
#include <cmath>

namespace breakwater {
namespace {

// The loop is critically damped, and settles in about 100 snapshots.
constexpr double phase_gain = 0.02;
constexpr double drift_gain = phase_gain * phase_gain / 4;
constexpr double most_drift = 0.03;

/// A greater error is a hiccup, unless it lasts: then the server stalled or the route changed, and the clock jumps.
constexpr double far_error = 3;
constexpr int lasting_streak = 5;

}  // namespace

void ServerClock::observe(Tick snapshot_tick, Seconds now) {
    tick_ = tick_at(now);
    time_ = now;
    const double error = static_cast<double>(snapshot_tick) - tick_;
    if (std::abs(error) <= far_error + 2 * jitter_) {
        far_streak_ = 0;
    } else {
        far_streak_ = error > 0 ? std::max(far_streak_, 0) + 1 : std::min(far_streak_, 0) - 1;
    }
    if (observations_ == 0 || std::abs(far_streak_) >= lasting_streak) {
        tick_ += error;
        observations_ = 1;
        far_streak_ = 0;
        return;
    }
    // At first it is the plain mean of what it has seen.
    observations_ = std::min(observations_ + 1, static_cast<int>(1 / phase_gain));
    const double modest = std::clamp(error, -far_error, far_error);
    tick_ += modest / observations_;
    drift_ = std::clamp(drift_ + modest * drift_gain, -most_drift, most_drift);
    jitter_ += (std::abs(modest) - jitter_) / observations_;
}

}  // namespace breakwater
