#pragma once

#include "server/core/snapshot_pace.h"
#include "shared/math/time.h"

namespace breakwater {

/// Chooses how often the server can afford snapshots, so that under load it sends fewer and keeps its tick rate.
///
/// It goes by the share of wall time that ticks take, which includes time lost to other programs. A tick that
/// merely starts late is ignored, as fewer snapshots would not make it start sooner.
class LoadShedder {
public:
    /// Call it after each tick, with how long that took. Returns whether pace() has changed.
    bool note_tick(Seconds taken, int tick_rate);

    [[nodiscard]] SnapshotPace pace() const { return snapshot_paces.at(level_); }

    /// The share of the time that ticks took, over the last quarter of a second at most.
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
