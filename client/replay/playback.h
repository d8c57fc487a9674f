#pragma once

#include <memory>
#include <string>
#include <vector>

#include "client/prediction/replay_contents.h"
#include "client/prediction/world_view.h"
#include "shared/net/match_status.h"
#include "shared/sim/events.h"

namespace breakwater {

/// Plays a replay. It simulates no player, so a replay made under other rules still plays. A file's matches follow
/// one another on one timeline, which starts at 0.
class Playback {
public:
    /// Throws InputError if the file is no replay, is of a newer format, or has nothing to play.
    explicit Playback(const std::string& path);
    ~Playback();

    /// Plays on by this much of the replay's time: the frame's length times the speed, or 0 while paused.
    /// This, seek() and view() throw InputError if they come to a map or a block that cannot be read.
    void advance(Seconds seconds);

    /// Jumps, with no events or chat for what is skipped. Both seek() and advance() stop at the replay's ends.
    void seek(Seconds position);

    [[nodiscard]] Seconds position() const;
    [[nodiscard]] Seconds duration() const;

    /// Whose eyes to look through, or no_entity for nobody's.
    void follow(EntityId player);

    /// The followed player is `view.self`, and looks along their entity's yaw and pitch.
    void view(WorldView& view);

    /// What has been played since the last call.
    std::vector<Event> take_events();
    std::vector<ChatLine> take_chat();

    [[nodiscard]] const std::vector<RosterEntry>& roster() const;  ///< In order of id.
    [[nodiscard]] const std::string& mode() const;

    /// The match's status, as a spectator saw it. For an older recording it is inferred from the part surveyed so
    /// far. Valid until the next call.
    const MatchStatus& status();

    /// Reads a little further ahead for chapters and marks, so that a long replay need not be read before it plays.
    /// Returns false once it has read all.
    bool survey();

    /// The chapters and marks that survey() has found so far.
    [[nodiscard]] const ReplayContents& contents() const;

    /// One line if the file is cut short or damaged, and plays only in part. Otherwise empty.
    [[nodiscard]] const std::string& notice() const;

private:
    class Core;
    std::unique_ptr<Core> core_;
};

}  // namespace breakwater
