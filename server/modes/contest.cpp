// A contest's phases. contest_status.cpp has its status and scoreboard.
#include "server/modes/contest.h"

#include <algorithm>
#include <cassert>

namespace breakwater {
namespace {

constexpr int countdown_seconds = 3;
constexpr int results_seconds = 8;
constexpr int voting_seconds = 20;

/// After a vote the results stay up while the next match loads. If none does, this one is played again.
constexpr int loading_seconds = 5;

/// The total that a match waits for each absent player, so that nobody can stall a duel for ever.
constexpr int longest_wait_seconds = 60;

/// A return restarts both fighters, so even a brief absence uses up this much of that total.
constexpr int least_wait_seconds = 10;

/// Players who keep their teams from the last match arrive one by one, so a team may be empty for this long.
constexpr int one_sided_seconds = 5;

}  // namespace

Contest::Contest(const ModeOptions& options, const Format& format)
    : format_(format),
      checks_ready_(options.ready_check),
      holds_vote_(options.votes),
      lineup_(format.has_teams),
      warm_up_(options.warmup_seconds) {}

void Contest::on_join(ModeHost& host, EntityId player) {
    // Last match's teams may have become uneven, so they are kept only in a warm-up, where people can change them.
    const bool keeps_team = checks_ready_ && phase_ == MatchPhase::warm_up;
    lineup_.add(player, {.team = keeps_team ? host.former_team(player) : std::uint8_t{0},
                         .is_bot = host.is_bot(player),
                         .can_be_ready = host.can_wish(player)});
    take_place(host, player);
}

void Contest::on_leave(ModeHost& host, EntityId player) {
    lineup_.remove(player);
    winner_.player = winner_.player == player ? no_entity : winner_.player;
    host.hurry_status();
}

bool Contest::on_away(ModeHost& host, EntityId player) {
    Contestant* contestant = lineup_.find(player);
    assert(contestant != nullptr);
    contestant->is_away = true;
    contestant->awaited_before = contestant->ticks_awaited;
    host.hurry_status();
    return true;
}

void Contest::on_return(ModeHost& host, EntityId player) {
    Contestant* contestant = lineup_.find(player);
    assert(contestant != nullptr);
    if (contestant->ticks_awaited > contestant->awaited_before) {
        contestant->ticks_awaited =
            std::max(contestant->ticks_awaited, contestant->awaited_before + least_wait_seconds * tick_rate_);
    }
    contestant->is_away = false;
    take_place(host, player);
}

/// Brings a new body into line with the phase: its team, its spawn point, and any freeze.
void Contest::take_place(ModeHost& host, EntityId player) {
    if (format_.has_teams) {
        host.queue({.kind = CommandKind::set_team, .player = player, .value = lineup_.find(player)->team});
        if (phase_ != MatchPhase::warm_up) {
            host.queue({CommandKind::respawn, player});
        }
    }
    if (phase_ == MatchPhase::countdown) {
        // One less, as after_tick() has not yet counted this tick.
        host.queue(
            {.kind = CommandKind::freeze, .player = player, .value = static_cast<std::uint32_t>(phase_ticks_ - 1)});
    } else if (phase_ == MatchPhase::results) {
        host.queue({CommandKind::freeze, player});
    }
    host.hurry_status();
}

void Contest::on_wish(ModeHost& host, EntityId player, const Wish& wish) {
    Contestant* contestant = lineup_.find(player);
    if (contestant == nullptr || phase_ != MatchPhase::warm_up) {
        return;
    }
    if (wish.kind == Wish::Kind::ready) {
        contestant->is_ready = checks_ready_ && wish.value != 0;
    } else if (wish.kind == Wish::Kind::team && format_.has_teams) {
        choose_team(host, player, wish.value);
    }
}

/// A team's last player stays in it, unless a bot can take their place.
void Contest::choose_team(ModeHost& host, EntityId player, std::uint8_t team) {
    const std::uint8_t own = lineup_.find(player)->team;
    const bool has_bot = std::ranges::any_of(lineup_.all(), [](const auto& entry) { return entry.second.is_bot; });
    const bool is_needed = lineup_.size_of(own) == 1 && lineup_.all().size() > 1 && !has_bot;
    if (team == other_team(own) && !is_needed) {
        change_team(host, player);
    }
}

void Contest::change_team(ModeHost& host, EntityId player) {
    Contestant& contestant = *lineup_.find(player);
    contestant.team = other_team(contestant.team);
    host.queue({.kind = CommandKind::set_team, .player = player, .value = contestant.team});
    host.queue({CommandKind::respawn, player});
    host.hurry_status();
}

void Contest::even_out_teams(ModeHost& host, bool people_too) {
    while (const std::optional<EntityId> player = lineup_.one_too_many(people_too)) {
        change_team(host, *player);
    }
}

void Contest::after_tick(ModeHost& host) {
    const Simulation& simulation = host.simulation();
    now_ = simulation.state().tick;
    tick_rate_ = simulation.rules().tuning.tick_rate;
    phase_began_ = phase_began_ == 0 ? now_ : phase_began_;
    if (format_.has_teams && phase_ != MatchPhase::results) {
        even_out_teams(host, false);
    }

    const bool is_under_way = phase_ != MatchPhase::warm_up && phase_ != MatchPhase::results;
    if (!is_under_way || has_enough_players(false)) {
        advance_phase(host);
    } else if (has_enough_players(true)) {
        wait_for_absent(host);
    } else {
        return_to_warm_up(host);
    }
}

bool Contest::is_awaited(const Contestant& contestant) const {
    return contestant.is_away && contestant.ticks_awaited < longest_wait_seconds * tick_rate_;
}

bool Contest::has_enough_players(bool with_awaited) const {
    std::array<int, team_count + 1> by_team{};
    for (const auto& [player, contestant] : lineup_.all()) {
        by_team.at(contestant.team) += !contestant.is_away || (with_awaited && is_awaited(contestant)) ? 1 : 0;
    }
    return format_.has_teams ? by_team[1] > 0 && by_team[2] > 0 : by_team[0] >= format_.least_players;
}

/// Counts one tick against the wait that each absent player is allowed.
void Contest::wait_for_absent(ModeHost& host) {
    for (auto& [player, contestant] : lineup_.all()) {
        if (is_awaited(contestant)) {
            absence_ = {host.player_name(player), longest_wait_seconds * tick_rate_ - contestant.ticks_awaited};
            ++contestant.ticks_awaited;
        }
    }
}

void Contest::advance_phase(ModeHost& host) {
    const bool has_waited = absence_.has_value();
    absence_.reset();
    if (phase_ == MatchPhase::playing) {
        clock_ticks_ = std::max(clock_ticks_ - 1, 0);
    } else if (phase_ != MatchPhase::warm_up) {
        --phase_ticks_;
    }

    if (has_waited && phase_ != MatchPhase::interlude) {
        count_down(host);
    } else if (phase_ == MatchPhase::warm_up) {
        warm_up(host);
    } else if (phase_ == MatchPhase::countdown && phase_ticks_ <= 0) {
        start_play(host);
    } else if (phase_ == MatchPhase::playing) {
        judge(host);
    } else if (phase_ == MatchPhase::interlude && phase_ticks_ <= 0) {
        end_interlude(host);
    } else if (phase_ == MatchPhase::results) {
        show_results(host);
    }
}

void Contest::warm_up(ModeHost& host) {
    const bool stays_one_sided =
        !has_enough_players(false) && now_ - phase_began_ > Tick{one_sided_seconds} * tick_rate_;
    if (format_.has_teams && (!checks_ready_ || stays_one_sided)) {
        even_out_teams(host, true);
    }
    if (!has_enough_players(false)) {
        warm_up_.reset();
    } else if (!checks_ready_ || warm_up_.advance(lineup_, host.has_spectators(), tick_rate_)) {
        next_round(host);
    }
}

void Contest::next_round(ModeHost& host) {
    ++round_;
    lineup_.clear_points();
    clock_ticks_ = format_.seconds * tick_rate_;
    count_down(host);
}

void Contest::count_down(ModeHost& host) {
    command_all(host, CommandKind::respawn);
    enter(host, MatchPhase::countdown, countdown_seconds);
    command_all(host, CommandKind::freeze, phase_ticks_);
    on_countdown(host, phase_ticks_);
}

void Contest::start_play(ModeHost& host) {
    command_all(host, CommandKind::unfreeze);
    enter(host, MatchPhase::playing, 0);
    highlights_.add(host, {.kind = Highlight::Kind::start, .text = starting_call()}, starting_report());
}

void Contest::pause(ModeHost& host, int seconds, std::string headline) {
    outcome_ = std::move(headline);
    enter(host, MatchPhase::interlude, seconds);
}

void Contest::declare_winner(ModeHost& host, std::optional<Side> side, std::string headline) {
    outcome_ = std::move(headline);
    winner_ = side ? Side{lineup_.best_player_of(*side), side->team} : Side{};
    command_all(host, CommandKind::freeze);
    enter(host, MatchPhase::results, holds_vote_ ? voting_seconds : results_seconds);
    highlights_.add(
        host,
        {.kind = Highlight::Kind::match_won, .player = winner_.player, .team = winner_.team, .text = outcome_});
}

void Contest::shorten_clock(ModeHost& host, int seconds) {
    clock_ticks_ = std::min(clock_ticks_, seconds * tick_rate_);
    host.hurry_status();
}

/// With a vote, phase_ticks_ runs on below zero while the next match loads.
void Contest::show_results(ModeHost& host) {
    if (phase_ticks_ == 0) {
        host.finish_match();
    }
    if (phase_ticks_ <= (holds_vote_ ? -loading_seconds * tick_rate_ : 0)) {
        for (auto& [player, contestant] : lineup_.all()) {
            contestant.ticks_awaited = 0;
        }
        return_to_warm_up(host);
    }
}

void Contest::return_to_warm_up(ModeHost& host) {
    command_all(host, CommandKind::unfreeze);
    lineup_.clear_match();
    warm_up_.reset();
    absence_.reset();
    winner_ = {};
    round_ = 0;
    enter(host, MatchPhase::warm_up, 0);
}

void Contest::enter(ModeHost& host, MatchPhase phase, int seconds) {
    phase_ = phase;
    phase_began_ = now_;
    phase_ticks_ = seconds * tick_rate_;
    host.hurry_status();
}

void Contest::command_all(ModeHost& host, CommandKind kind, int value) const {
    for (const auto& [player, contestant] : lineup_.all()) {
        host.queue({.kind = kind, .player = player, .value = static_cast<std::uint32_t>(value)});
    }
}

std::string Contest::name_of(const ModeHost& host, Side side) {
    return side.team != 0 ? std::string(team_name(side.team)) : host.player_name(side.player);
}

}  // namespace breakwater
