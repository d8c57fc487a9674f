#pragma once

#include <string>

#include "server/modes/highlights.h"
#include "server/modes/lineup.h"
#include "server/modes/modes.h"
#include "server/modes/warm_up.h"

namespace breakwater {

/// The shape of every match that has a winner:
///
///     warm-up -> countdown -> playing -> results -> warm-up
///                    ^           |
///                    +- interlude+
///
/// It runs the phases and the clock, keeps the teams even, and stops for a player who has lost the link. A mode
/// that derives from it says only how play is scored.
class Contest : public Mode {
public:
    void on_join(ModeHost& host, EntityId player) override;
    void on_leave(ModeHost& host, EntityId player) override;
    bool on_away(ModeHost& host, EntityId player) override;
    void on_return(ModeHost& host, EntityId player) override;
    void on_wish(ModeHost& host, EntityId player, const Wish& wish) override;
    void after_tick(ModeHost& host) override;
    [[nodiscard]] MatchStatus status() const final;
    [[nodiscard]] Scoreboard scoreboard() const final;

protected:
    struct Format {
        bool has_teams = false;
        int least_players = 2;  ///< With teams, each also needs one.
        int seconds = 0;        ///< On the clock as a round begins.
    };

    Contest(const ModeOptions& options, const Format& format);

    /// On the tick that a countdown begins, after everyone has been sent to a spawn point.
    virtual void on_countdown(ModeHost& /*host*/, int /*ticks*/) {}

    /// What is said as the countdown ends, such as "Fight!", and its longer form for the log.
    [[nodiscard]] virtual std::string starting_call() const = 0;
    [[nodiscard]] virtual std::string starting_report() const { return starting_call(); }

    /// After each tick of play. It scores the tick, and may call pause() or declare_winner().
    virtual void judge(ModeHost& host) = 0;

    /// Called as an interlude runs out. An override must call next_round(), count_down() or declare_winner().
    virtual void end_interlude(ModeHost& host) { next_round(host); }

    /// Adds the mode's own part: its headline and aim for a countdown and for play, its columns, and its traits.
    virtual void describe(MatchStatus& status) const = 0;

    /// For the scoreboard: who wins now that the time is up.
    [[nodiscard]] virtual std::string_view tie_break() const { return "the next to lead wins"; }

    /// Counts down to a new round, with no points and a full clock.
    void next_round(ModeHost& host);

    /// Counts down to more of this round, with its points and its clock.
    void count_down(ModeHost& host);

    /// Stops the clock for an interlude.
    void pause(ModeHost& host, int seconds, std::string headline);

    /// Ends the match. With no side it is a draw.
    void declare_winner(ModeHost& host, std::optional<Side> side, std::string headline);

    /// Cuts the time that is left to `seconds`, if there is more.
    void shorten_clock(ModeHost& host, int seconds);

    [[nodiscard]] static std::string name_of(const ModeHost& host, Side side);
    [[nodiscard]] MatchPhase phase() const { return phase_; }
    [[nodiscard]] int round() const { return round_; }
    [[nodiscard]] bool is_time_up() const { return clock_ticks_ == 0; }
    [[nodiscard]] Lineup& lineup() { return lineup_; }
    [[nodiscard]] const Lineup& lineup() const { return lineup_; }
    [[nodiscard]] Highlights& highlights() { return highlights_; }

private:
    /// The player for whom the match has stopped, and how much longer it will wait.
    struct Absence {
        std::string name;
        int ticks_left = 0;
    };

    [[nodiscard]] bool has_enough_players(bool with_awaited) const;
    [[nodiscard]] bool is_awaited(const Contestant& contestant) const;
    void wait_for_absent(ModeHost& host);
    void advance_phase(ModeHost& host);
    void warm_up(ModeHost& host);
    void start_play(ModeHost& host);
    void show_results(ModeHost& host);
    void return_to_warm_up(ModeHost& host);
    void enter(ModeHost& host, MatchPhase phase, int seconds);
    void take_place(ModeHost& host, EntityId player);
    void choose_team(ModeHost& host, EntityId player, std::uint8_t team);
    void change_team(ModeHost& host, EntityId player);
    void even_out_teams(ModeHost& host, bool people_too);
    void command_all(ModeHost& host, CommandKind kind, int value = 0) const;

    void list_sides(MatchStatus& status) const;
    void describe_phase(MatchStatus& status) const;
    [[nodiscard]] std::string headline_with_clock(const MatchStatus& status) const;

    Format format_;
    bool checks_ready_;
    bool holds_vote_;
    Lineup lineup_;
    WarmUp warm_up_;
    Highlights highlights_;

    Tick now_ = 0;
    int tick_rate_ = 1;
    MatchPhase phase_ = MatchPhase::warm_up;
    Tick phase_began_ = 0;
    int phase_ticks_ = 0;  ///< What is left of a countdown, an interlude or the results.
    int clock_ticks_ = 0;  ///< What is left of the round. It runs only in play.
    int round_ = 0;
    std::optional<Absence> absence_;
    std::string outcome_;  ///< The headline of an interlude or of the results.
    Side winner_;          ///< With both a team and its best player.
};

}  // namespace breakwater
