#pragma once

#include <map>
#include <span>

#include "client/prediction/replay_contents.h"
#include "client/replay/inferred_score.h"
#include "client/replay/timeline.h"

namespace breakwater {

/// The limit on each of chapters, marks and an older recording's score changes. Later ones are left out.
constexpr std::size_t max_survey_entries = 65536;

/// Scans a replay, a block at a time, for what no single frame holds: its chapters and marks, and an older
/// recording's scores.
class Survey {
public:
    /// Returns false once there is nothing more to read, or at a block that cannot be read.
    bool read_block(Timeline& timeline);

    [[nodiscard]] const ReplayContents& contents() const { return contents_; }

    /// The score changes found so far in a match that has no recorded status, up to and including `until`.
    [[nodiscard]] std::span<const ScoreChange> changes(std::size_t match_block, Tick until) const;

private:
    void begin_match(const RecordedMatch& match, std::size_t block, Seconds time);
    void read_frame(const RecordedFrame& frame, Tick tick, Seconds time, int tick_rate);
    void mark_defeats(const RecordedFrame& frame, Seconds time);
    void mark_goals(const MatchStatus& status, Tick tick, Seconds time, int tick_rate);
    void note_whether_over(bool is_over, Seconds time);
    void add_chapter(Seconds time);
    void add_mark(ReplayMark mark);

    ReplayContents contents_;
    std::map<std::size_t, std::vector<ScoreChange>> changes_;  ///< Keyed by the match's block.
    std::size_t change_count_ = 0;
    std::optional<FramePlace> next_ = FramePlace{};

    // The state of the match that is being read.
    std::optional<std::size_t> match_block_;
    std::string mode_;
    std::string title_;
    Tick first_tick_ = 0;
    std::vector<RosterEntry> roster_;
    std::uint32_t last_highlight_ = 0;
    bool has_status_ = false;
    bool is_over_ = false;
};

}  // namespace breakwater
