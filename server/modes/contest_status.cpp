// A contest's status, and the same in words as a scoreboard.
#include <fmt/format.h>

#include <algorithm>

#include "server/modes/contest.h"

namespace breakwater {

MatchStatus Contest::status() const {
    MatchStatus status{.phase = phase_, .phase_began = phase_began_, .highlights = highlights_.latest()};
    list_sides(status);
    describe(status);
    describe_phase(status);
    for (SeatStatus& seat : status.players) {
        seat.figures.resize(status.columns.size());  // A Contestant has room for more.
    }
    return status;
}

void Contest::list_sides(MatchStatus& status) const {
    for (std::uint8_t team = 1; format_.has_teams && team <= team_count; ++team) {
        const Score& score = lineup_.score_of_team(team);
        status.teams.push_back(
            {std::string(team_name(team)), score.points, static_cast<std::uint8_t>(score.rounds)});
    }
    for (const auto& [player, contestant] : lineup_.all()) {
        const Score& side = format_.has_teams ? lineup_.score_of_team(contestant.team) : contestant.score;
        const bool is_ready = contestant.is_ready || !contestant.can_be_ready;
        status.players.push_back({.id = player,
                                  .team = contestant.team,
                                  .is_ready = is_ready && checks_ready_ && phase_ == MatchPhase::warm_up,
                                  .is_away = contestant.is_away,
                                  .score = contestant.score.points,
                                  .rounds_won = static_cast<std::uint8_t>(side.rounds),
                                  .figures = {contestant.figures.begin(), contestant.figures.end()}});
    }
    std::ranges::stable_sort(status.players, std::greater(),
                             [](const SeatStatus& seat) { return std::pair(seat.rounds_won, seat.score); });
}

void Contest::describe_phase(MatchStatus& status) const {
    using enum MatchClock::Kind;
    status.clock = {stopped, clock_ticks_};
    if (absence_) {
        status.phase = MatchPhase::interlude;
        status.phase_ends = now_ + absence_->ticks_left;
        status.headline = "Waiting for " + absence_->name;
        status.clock = {counts_down, status.phase_ends};
    } else if (phase_ == MatchPhase::warm_up) {
        const std::optional<int> ticks_left = warm_up_.ticks_left();
        const char* lack = format_.least_players > 1 ? "Waiting for an opponent" : "Waiting for a player";
        status.phase_ends = ticks_left ? now_ + *ticks_left : 0;
        status.headline = has_enough_players(false) && checks_ready_ ? "Warm-up" : lack;
        status.clock = ticks_left ? MatchClock{counts_down, status.phase_ends} : MatchClock{};
        status.traits.takes_ready = checks_ready_;
        status.traits.takes_team = format_.has_teams;
    } else if (phase_ == MatchPhase::playing) {
        status.clock = is_time_up() ? status.clock : MatchClock{counts_down, now_ + clock_ticks_};
        status.aim = is_time_up() ? fmt::format("Time is up: {}", tie_break()) : status.aim;
    } else {
        status.phase_ends = now_ + phase_ticks_;
        status.headline = phase_ == MatchPhase::countdown ? status.headline : outcome_;
        status.winner = winner_.player;
        status.winning_team = winner_.team;
    }
}

Scoreboard Contest::scoreboard() const {
    const MatchStatus typed = status();
    Scoreboard board{.headline = headline_with_clock(typed)};
    for (const SeatStatus& seat : typed.players) {
        std::vector<std::string> parts;
        if (seat.team != 0) {
            parts.emplace_back(team_name(seat.team));
        }
        if (typed.rounds_to_win > 0) {
            parts.push_back(fmt::format("{} of {} rounds", seat.rounds_won, typed.rounds_to_win));
        }
        if (!seat.detail.empty()) {
            parts.push_back(seat.detail);
        }
        if (seat.is_away) {
            parts.emplace_back("away");
        }
        board.rows.push_back({seat.id, seat.score, fmt::format("{}", fmt::join(parts, ", "))});
    }
    return board;
}

std::string Contest::headline_with_clock(const MatchStatus& status) const {
    const auto seconds_in = [this](int ticks) { return (ticks + tick_rate_ - 1) / tick_rate_; };
    if (absence_) {
        return fmt::format("{}, {} s", status.headline, seconds_in(absence_->ticks_left));
    }
    if (phase_ == MatchPhase::countdown) {
        return fmt::format("{} in {}", status.headline, seconds_in(phase_ticks_));
    }
    if (phase_ != MatchPhase::playing) {
        return status.headline;
    }
    std::string stage = status.headline;
    for (const TeamStatus& team : status.teams) {
        stage += fmt::format(", {} {}", team.name, team.score);
    }
    const int seconds = seconds_in(clock_ticks_);
    return is_time_up() ? fmt::format("{}: {}", stage, tie_break())
                        : fmt::format("{}, {}:{:02}", stage, seconds / 60, seconds % 60);
}

}  // namespace breakwater
