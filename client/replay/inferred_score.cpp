#include "client/replay/inferred_score.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <tuple>

#include "client/replay/recorded_world.h"

namespace breakwater {
namespace {

/// The count at the start of `text`, or 0.
int leading_count(std::string_view text) {
    int count = 0;
    std::from_chars(text.data(), text.data() + text.size(), count);
    return std::max(count, 0);
}

/// Reads the sentences that release 0.1.0's brawl and race announced.
std::optional<ScoreChange> announced_change(std::string_view text, Tick tick) {
    using enum ScoreChange::Kind;
    constexpr std::string_view round = "Round ";
    const auto name_before = [text](std::size_t end) { return std::string(text.substr(0, end)); };
    if (text.starts_with(round) && text.ends_with(". Fight!")) {
        return ScoreChange{.kind = round_begun, .tick = tick, .figure = leading_count(text.substr(round.size()))};
    }
    if (constexpr std::string_view ending = " wins the brawl"; text.ends_with(ending)) {
        return ScoreChange{match_won, tick, name_before(text.size() - ending.size())};
    }
    if (const std::size_t verb = text.rfind(" finished in "); verb != std::string_view::npos) {
        const std::size_t bracket = text.find('(', verb);
        const int ticks = bracket != std::string_view::npos ? leading_count(text.substr(bracket + 1)) : 0;
        return ScoreChange{.kind = finish, .tick = tick, .winner = name_before(verb), .figure = ticks};
    }
    if (const std::size_t verb = text.rfind(" wins round "); verb != std::string_view::npos) {
        return ScoreChange{round_won, tick, name_before(verb)};
    }
    return std::nullopt;
}

class ScoreKeeper {
public:
    ScoreKeeper(std::string_view mode, int tick_rate) : is_brawl_(mode == "brawl"), tick_rate_(tick_rate) {
        if (mode == "race") {
            status_.columns.push_back({"Best", FigureColumn::Unit::milliseconds});
        } else {
            status_.score_heading = is_brawl_ ? "Points" : "Knockouts";
            status_.traits.is_fight = is_brawl_;
        }
    }

    void take(const ScoreChange& change) {
        switch (change.kind) {
            case ScoreChange::Kind::defeat:
                return take_defeat(change);
            case ScoreChange::Kind::round_begun:
                return begin_round(change);
            case ScoreChange::Kind::round_won:
            case ScoreChange::Kind::match_won:
                return end_round(change);
            case ScoreChange::Kind::finish:
                int& best = records_[change.winner].best_ticks;
                best = best == 0 ? change.figure : std::min(best, change.figure);
        }
    }

    MatchStatus status(std::span<const RosterEntry> roster) {
        for (const RosterEntry& entry : roster) {
            const Record& record = records_[entry.name];
            SeatStatus seat{.id = entry.id, .name = entry.name, .score = record.points};
            if (is_brawl_) {
                seat.rounds_won = static_cast<std::uint8_t>(record.rounds);
                seat.detail = fmt::format("{} {}", record.rounds, record.rounds == 1 ? "round" : "rounds");
            } else if (!status_.columns.empty()) {
                const std::int64_t milliseconds = std::int64_t{record.best_ticks} * 1000 / tick_rate_;
                seat.figures = {static_cast<std::int32_t>(std::min<std::int64_t>(milliseconds, INT32_MAX))};
            }
            status_.players.push_back(std::move(seat));
        }
        std::ranges::stable_sort(status_.players, {}, [this](const SeatStatus& seat) {
            const Record& record = records_[seat.name];
            return std::tuple(record.best_ticks == 0, record.best_ticks, -record.rounds, -record.points);
        });
        status_.players.resize(std::min(status_.players.size(), max_listed_seats));
        return std::move(status_);
    }

private:
    struct Record {
        int points = 0;
        int rounds = 0;
        int best_ticks = 0;
    };

    /// A recording may begin in mid-round, so assume that a round is running until told otherwise.
    void take_defeat(const ScoreChange& change) {
        if (status_.score_heading.empty() || status_.phase == MatchPhase::interlude) {
            return;
        }
        if (!change.winner.empty()) {
            ++records_[change.winner].points;
        } else if (is_brawl_) {
            --records_[change.loser].points;
        }
    }

    void begin_round(const ScoreChange& change) {
        // A round that was paused for a lost connection is announced again, but is the same round.
        if (status_.phase == MatchPhase::playing && change.figure == round_) {
            return;
        }
        round_ = change.figure;
        for (auto& [name, record] : records_) {
            record = {.rounds = round_ > 1 ? record.rounds : 0};
        }
        status_.phase = MatchPhase::playing;
        status_.phase_began = change.tick;
        status_.headline = fmt::format("Round {}", round_);
        status_.clock = {MatchClock::Kind::counts_up, change.tick};
    }

    void end_round(const ScoreChange& change) {
        ++records_[change.winner].rounds;
        const bool ends_match = change.kind == ScoreChange::Kind::match_won;
        status_.phase = MatchPhase::interlude;
        status_.phase_began = change.tick;
        status_.headline = change.winner + (ends_match ? " wins the brawl" : " wins the round");
        if (status_.clock.kind == MatchClock::Kind::counts_up) {
            status_.clock = {MatchClock::Kind::stopped, clock_reading(status_.clock, change.tick)};
        }
    }

    bool is_brawl_;
    int tick_rate_;
    int round_ = 0;
    std::map<std::string, Record> records_;
    MatchStatus status_;
};

}  // namespace

void infer_changes(const RecordedFrame& frame, Tick tick, std::span<const RosterEntry> roster,
                   std::vector<ScoreChange>& changes) {
    // A frame's chat was said after the previous tick, so it comes before the frame's events.
    for (const ChatLine& line : frame.chat) {
        if (const auto change = line.speaker.empty() ? announced_change(line.text, tick - 1) : std::nullopt) {
            changes.push_back(*change);
        }
    }
    for (const Event& event : frame.events) {
        if (event.kind == EventKind::knockout || event.kind == EventKind::ring_out) {
            changes.push_back(
                {ScoreChange::Kind::defeat, tick, name_in(roster, event.other), name_in(roster, event.owner)});
        }
    }
}

MatchStatus inferred_status(std::span<const ScoreChange> changes, std::span<const RosterEntry> roster,
                            std::string_view mode, int tick_rate) {
    ScoreKeeper keeper(mode, tick_rate);
    for (const ScoreChange& change : changes) {
        keeper.take(change);
    }
    return keeper.status(roster);
}

}  // namespace breakwater
