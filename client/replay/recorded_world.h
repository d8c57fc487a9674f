#pragma once

#include "client/prediction/world_view.h"
#include "shared/replay/replay_block.h"

namespace breakwater {

/// Updates a roster, sorted by id, to `frame`. Without a keyframe, the roster must be that of the frame before.
void follow_roster(std::vector<RosterEntry>& roster, const RecordedFrame& frame, const RecordedKeyframe* keyframe);

/// Empty for a player who is not in the roster.
std::string name_in(std::span<const RosterEntry> roster, EntityId player);

/// The state that frames record only as changes: settings, water, devices, roster and status.
class RecordedWorld {
public:
    /// Settings and moves that this build does not understand are left out. Throws InputError for a map that it
    /// cannot read.
    explicit RecordedWorld(RecordedMatch match);

    /// Advances to `frame`, which is `ticks` into the match's recording. Without a keyframe, it must directly
    /// follow the last frame played.
    void play(const RecordedFrame& frame, Tick ticks, const RecordedKeyframe* keyframe);

    /// Fills in all of `view` but the entities and the viewer.
    void show(WorldView& view);

    [[nodiscard]] const std::vector<RosterEntry>& roster() const { return roster_; }
    [[nodiscard]] const std::string& mode() const { return mode_; }
    [[nodiscard]] Tick tick() const { return tick_; }

    /// Empty for an older recording, which has no status.
    [[nodiscard]] const std::optional<MatchStatus>& status() const { return status_; }

private:
    std::string mode_;
    Tick first_tick_;
    Tick tick_ = 0;
    std::shared_ptr<const GameMap> map_;
    std::shared_ptr<const Rules> rules_;
    Water water_;
    std::shared_ptr<const Water> shown_water_;  ///< A cache. Null once the waves have changed.
    std::vector<DeviceState> devices_;
    std::vector<RosterEntry> roster_;
    std::optional<MatchStatus> status_;
};

}  // namespace breakwater
