#pragma once

#include "server/core/snapshot_pace.h"
#include "shared/math/time.h"

namespace breakwater {

/// Chooses how many snapshots the server can afford, so that one which falls behind sheds work and not time.
///
/// It goes by the share of the clock that ticks take, which counts the time that other programs take from them. A
/// tick that merely starts late is no reason, as fewer snapshots would not make it start sooner.
class LoadShedder {
public:
    /// Call it after each tick, with how long that took. Returns whether pace() has changed.
    bool note_tick(Seconds taken, int tick_rate);

    [[nodiscard]] SnapshotPace pace() const { return snapshot_paces.at(level_); }

    /// From 0 to 1, over the last quarter of a second.
    [[nodiscard]] double busy_share() const { return busy_share_; }

private:
    void judge_window();

    std::size_t level_ = 0;
    double busy_share_ = 0;
    double window_shares_ = 0;
    int window_ticks_ = 0;
    int calm_windows_ = 0;
    int calm_windows_needed_ = 0;
    int windows_at_level_ = 0;
    bool has_just_eased_ = false;
};

}  // namespace breakwater
