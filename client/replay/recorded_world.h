#pragma once

#include "client/prediction/world_view.h"
#include "shared/replay/replay_block.h"

namespace breakwater {

/// What a match's frames change only in steps: its settings, water, devices, roster and status.
class RecordedWorld {
public:
    /// Settings and moves that this build does not understand are left out. Throws InputError for a map that it
    /// cannot read.
    explicit RecordedWorld(RecordedMatch match);

    /// Moves on to the frame that is `ticks` into the recording of the match, from the one before it. With its
    /// keyframe, from any.
    void play(const RecordedFrame& frame, Tick ticks, const RecordedKeyframe* keyframe);

    /// Sets all but the entities and the viewer.
    void show(WorldView& view);

    [[nodiscard]] const std::vector<RosterEntry>& roster() const { return roster_; }
    [[nodiscard]] const std::string& mode() const { return mode_; }
    [[nodiscard]] Tick tick() const { return tick_; }

    /// Nothing in an older recording.
    [[nodiscard]] const std::optional<MatchStatus>& status() const { return status_; }

private:
    std::string mode_;
    Tick first_tick_;
    Tick tick_ = 0;
    std::shared_ptr<const GameMap> map_;
    std::shared_ptr<const Rules> rules_;
    Water water_;
    std::shared_ptr<const Water> shown_water_;  ///< Null when the waves have moved since.
    std::vector<DeviceState> devices_;
    std::vector<RosterEntry> roster_;
    std::optional<MatchStatus> status_;
};

}  // namespace breakwater
