#include "client/replay/survey.h"

#include <algorithm>

#include "client/replay/recorded_world.h"
#include "shared/text/input_error.h"

namespace breakwater {

bool Survey::read_block(Timeline& timeline) {
    if (!next_) {
        return false;
    }
    const FramePlace first = *next_;
    const Timeline::Stretch& stretch = timeline.stretch(first);
    next_.reset();
    try {
        if (match_block_ != stretch.match_block) {
            begin_match(read_replay_block(timeline.file(), stretch.match_block).match.value(), stretch.match_block,
                        stretch.start);
        }
        const ReplayBlock block = read_replay_block(timeline.file(), stretch.block);
        for (std::size_t index = 0; index < block.frames.size(); ++index) {
            const RecordedFrame& frame = block.frames[index];
            follow_roster(roster_, frame, index == 0 && block.keyframe ? &*block.keyframe : nullptr);
            read_frame(frame, first_tick_ + stretch.ticks_before + static_cast<Tick>(index) + 1,
                       timeline.time_of({first.stretch, index}), stretch.label.tick_rate);
        }
    } catch (const InputError&) {
        return false;  // Playback reports the error if it reaches this block.
    }
    const FramePlace last{first.stretch, stretch.label.frames - std::size_t{1}};
    if (timeline.after(last) != last) {
        next_ = timeline.after(last);
    }
    return next_.has_value();
}

std::span<const ScoreChange> Survey::changes(std::size_t match_block, Tick until) const {
    const auto found = changes_.find(match_block);
    if (found == changes_.end()) {
        return {};
    }
    return {found->second.begin(), std::ranges::upper_bound(found->second, until, {}, &ScoreChange::tick)};
}

void Survey::begin_match(const RecordedMatch& match, std::size_t block, Seconds time) {
    match_block_ = block;
    mode_ = match.mode;
    title_ = match.mode + " on " + match.map_name;
    first_tick_ = match.tick;
    last_highlight_ = 0;
    has_status_ = false;
    is_over_ = false;
    add_chapter(time);
}

void Survey::read_frame(const RecordedFrame& frame, Tick tick, Seconds time, int tick_rate) {
    if (frame.status) {
        has_status_ = true;
        note_whether_over(frame.status->phase == MatchPhase::results, time);
        mark_goals(*frame.status, tick, time, tick_rate);
    }
    mark_defeats(frame, time);
    if (has_status_ || change_count_ >= max_survey_entries) {
        return;
    }
    std::vector<ScoreChange>& changes = changes_[match_block_.value_or(0)];
    const std::size_t before = changes.size();
    infer_changes(frame, tick, roster_, changes);
    change_count_ += changes.size() - before;
    for (const ScoreChange& change : std::span(changes).subspan(before)) {
        if (change.kind == ScoreChange::Kind::match_won || change.kind == ScoreChange::Kind::round_begun) {
            note_whether_over(change.kind == ScoreChange::Kind::match_won, time);
        }
    }
}

void Survey::mark_defeats(const RecordedFrame& frame, Seconds time) {
    for (const Event& event : frame.events) {
        const bool is_ring_out = event.kind == EventKind::ring_out;
        const bool is_only_a_slip = event.other == no_entity && mode_ == "race";
        if ((event.kind != EventKind::knockout && !is_ring_out) || is_only_a_slip) {
            continue;
        }
        const std::string winner = name_in(roster_, event.other);
        std::string text = winner.empty() ? "" : winner + (is_ring_out ? " rings out " : " knocks out ");
        text += name_in(roster_, event.owner);
        text += winner.empty() ? " is out" : "";
        add_mark({.time = time, .text = std::move(text)});
    }
}

/// The mode says which goals count, a tick or so after the ball has gone in.
void Survey::mark_goals(const MatchStatus& status, Tick tick, Seconds time, int tick_rate) {
    for (const Highlight& highlight : status.highlights) {
        const Seconds age = static_cast<Seconds>(std::max<Tick>(tick - highlight.tick, 0)) / tick_rate;
        if (highlight.kind == Highlight::Kind::goal && highlight.number > last_highlight_ &&
            highlight.tick > first_tick_) {
            add_mark({std::max(time - age, 0.0), ReplayMark::Kind::goal, highlight.team, highlight.text});
        }
    }
    last_highlight_ = status.highlights.empty() ? 0 : status.highlights.back().number;
}

/// A rematch may run on in the same simulation, with no new match block to mark it.
void Survey::note_whether_over(bool is_over, Seconds time) {
    if (is_over_ && !is_over) {
        add_chapter(time);
    }
    is_over_ = is_over;
}

void Survey::add_chapter(Seconds time) {
    // As a match ends, its mode may start afresh for a moment before the next map is loaded.
    constexpr Seconds shortest_chapter = 1;
    std::vector<ReplayChapter>& chapters = contents_.chapters;
    if (!chapters.empty() && time - chapters.back().start < shortest_chapter) {
        chapters.back().title = title_;
    } else if (chapters.size() < max_survey_entries) {
        chapters.push_back({time, title_});
    }
}

void Survey::add_mark(ReplayMark mark) {
    std::vector<ReplayMark>& marks = contents_.marks;
    if (marks.size() < max_survey_entries) {
        const auto place = std::ranges::upper_bound(marks, mark.time, {}, &ReplayMark::time);
        marks.insert(place, std::move(mark));
    }
}

}  // namespace breakwater
