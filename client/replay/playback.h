#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "client/replay/recorded_world.h"
#include "client/replay/survey.h"

namespace breakwater {

/// Plays a replay. It simulates no player, so a replay made under other rules still plays. A file's matches follow
/// one another on one timeline, which starts at 0.
class Playback {
public:
    /// Throws InputError if the file is no replay, is of a newer format, or has nothing to play.
    explicit Playback(const std::string& path);

    /// Plays on by this much of the replay's time: the frame's length times the speed, or 0 while paused.
    /// This, seek() and view() throw InputError if they come to a map or a block that cannot be read.
    void advance(Seconds seconds) { move_to(position_ + seconds, seconds > 0); }

    /// Jumps, with no events or chat for what is skipped. Both seek() and advance() stop at the replay's ends.
    void seek(Seconds position) { move_to(position, false); }

    [[nodiscard]] Seconds position() const { return position_; }
    [[nodiscard]] Seconds duration() const { return timeline_.duration(); }

    /// Whose eyes to look through, or no_entity for nobody's.
    void follow(EntityId player) { followed_ = player; }

    /// The followed player is `view.self`, and looks along their entity's yaw and pitch.
    void view(WorldView& view);

    /// What has been played since the last call.
    std::vector<Event> take_events() { return std::exchange(events_, {}); }
    std::vector<ChatLine> take_chat() { return std::exchange(chat_, {}); }

    [[nodiscard]] const std::vector<RosterEntry>& roster() const { return world_->roster(); }  ///< In order of id.
    [[nodiscard]] const std::string& mode() const { return world_->mode(); }

    /// The match's status, as a spectator saw it. For an older recording it is inferred from the part surveyed so
    /// far. Valid until the next call.
    const MatchStatus& status();

    /// Reads a little further ahead for chapters and marks, so that a long replay need not be read before it plays.
    /// Returns false once it has read all.
    bool survey() { return survey_.read_block(timeline_); }

    /// The chapters and marks that survey() has found so far.
    [[nodiscard]] const ReplayContents& contents() const { return survey_.contents(); }

    /// One line if the file is cut short or damaged, and plays only in part. Otherwise empty.
    [[nodiscard]] const std::string& notice() const { return notice_; }

private:
    void move_to(Seconds time, bool audible);
    void play(FramePlace place, bool audible);
    const RecordedFrame& frame_at(FramePlace place) { return timeline_.block(place).frames[place.frame]; }

    Timeline timeline_;
    Survey survey_;
    std::unique_ptr<RecordedWorld> world_;
    std::size_t match_block_ = 0;
    FramePlace place_;
    Seconds position_ = 0;
    EntityId followed_ = no_entity;
    std::vector<Event> events_;
    std::vector<ChatLine> chat_;
    std::string notice_;
    MatchStatus inferred_;
};

}  // namespace breakwater
