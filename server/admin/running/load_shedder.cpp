#include "server/admin/running/load_shedder.h"

#include <algorithm>

namespace breakwater {
namespace {

constexpr int windows_per_second = 4;

/// When ticks take more than this share of the time, one slightly slow tick makes the next one late.
constexpr double too_busy = 0.8;

/// Below this share, the next quicker pace of snapshots will usually fit.
constexpr double calm = 0.6;

/// Caps the share that is counted, as one stall, such as a machine waking from sleep, is no lasting load.
constexpr double most_counted_share = 2;

constexpr int least_calm_windows = 2 * windows_per_second;
constexpr int most_calm_windows = 30 * windows_per_second;

}  // namespace

bool LoadShedder::note_tick(Seconds taken, int tick_rate) {
    const std::size_t level_before = level_;
    window_shares_ += std::min(taken * tick_rate, most_counted_share);
    ++window_ticks_;
    // A window ends early once it is sure to be too busy, as every tick until then would be late.
    if (std::max<double>(window_ticks_, window_shares_ / too_busy) * windows_per_second >= tick_rate) {
        busy_share_ = window_shares_ / window_ticks_;
        window_shares_ = window_ticks_ = 0;
        judge_window();
    }
    return level_ != level_before;
}

void LoadShedder::judge_window() {
    calm_windows_ = busy_share_ < calm ? calm_windows_ + 1 : 0;
    ++windows_at_level_;
    if (windows_at_level_ > least_calm_windows && has_just_eased_) {
        has_just_eased_ = false;
        calm_windows_needed_ = 0;
    }
    const int needed = std::max(calm_windows_needed_, least_calm_windows);
    if (busy_share_ > too_busy && level_ + 1 < snapshot_paces.size()) {
        // If the quicker pace failed at once, wait twice as long before trying it again.
        calm_windows_needed_ = has_just_eased_ ? std::min(2 * needed, most_calm_windows) : calm_windows_needed_;
        has_just_eased_ = false;
        windows_at_level_ = 0;
        // The first steps save little, so a server that is already losing time takes two at once.
        level_ = std::min(level_ + (busy_share_ > 1 ? 2 : 1), snapshot_paces.size() - 1);
    } else if (calm_windows_ >= needed && level_ > 0) {
        has_just_eased_ = true;
        windows_at_level_ = calm_windows_ = 0;
        --level_;
    }
}

}  // namespace breakwater
