// Water polo: two teams, one ball and two goals.
#include <fmt/core.h>

#include "server/modes/ball_watch.h"
#include "server/modes/contest.h"
#include "server/modes/makers.h"

namespace breakwater {
namespace {

/// Long enough for a cheer, and for clients to show the goal again in slow motion.
constexpr int celebration_seconds = 7;

/// In the warm-up a goal counts for nothing, and the ball comes back after this long.
constexpr int warm_up_goal_seconds = 2;

class Polo final : public Contest {
public:
    explicit Polo(const ModeOptions& options)
        : Contest(options, {.has_teams = true, .seconds = options.polo_seconds}),
          goals_to_win_(options.polo_goals) {}

    [[nodiscard]] std::string_view name() const override { return "polo"; }
    [[nodiscard]] BotOrders bot_orders() const override { return {.task = BotTask::polo, .has_teams = true}; }

    void on_arriving(ModeHost& host, EntityId player) override {
        host.queue({.kind = CommandKind::protect, .player = player, .value = 1});
    }

    void on_leave(ModeHost& host, EntityId player) override {
        ball_watch_.forget(player);
        Contest::on_leave(host, player);
    }

    void after_tick(ModeHost& host) override {
        if (phase() == MatchPhase::warm_up && host.simulation().state().ball) {
            keep_ball_in_warm_up(host);
        }
        Contest::after_tick(host);
    }

private:
    enum Column : std::uint8_t { assists, saves, strikes };

    void keep_ball_in_warm_up(ModeHost& host) {
        const Simulation& simulation = host.simulation();
        ball_watch_.follow(simulation);
        ticks_in_goal_ = simulation.state().ball->goal != 0 ? ticks_in_goal_ + 1 : 0;
        if (ticks_in_goal_ == warm_up_goal_seconds * simulation.rules().tuning.tick_rate ||
            ball_watch_.is_stuck(simulation)) {
            host.queue({CommandKind::reset_ball});
        }
    }

    void on_countdown(ModeHost& host, int ticks) override {
        host.queue({.kind = CommandKind::reset_ball, .value = static_cast<std::uint32_t>(ticks)});
    }

    [[nodiscard]] std::string starting_call() const override { return "Go!"; }
    [[nodiscard]] std::string starting_report() const override { return "Kick-off: " + score_text(); }
    [[nodiscard]] std::string_view tie_break() const override { return "the next goal wins"; }

    void judge(ModeHost& host) override {
        const Simulation& simulation = host.simulation();
        if (!simulation.state().ball) {
            return;
        }
        if (const std::optional<EntityId> keeper = ball_watch_.follow(simulation)) {
            count(*keeper, saves);
        }
        for (const Event& event : simulation.output().events) {
            if (event.kind == EventKind::ball_strike) {
                count(event.owner, strikes);
            }
        }
        // The ball remembers its goal until the kick-off, and play stops until then. So each counts exactly once.
        if (const std::uint8_t defenders = simulation.state().ball->goal; defenders != 0) {
            award_goal(host, other_team(defenders));
        } else if (const std::optional<Side> winner = decided()) {
            end_match(host, *winner);
        } else if (ball_watch_.is_stuck(simulation)) {
            host.queue({CommandKind::reset_ball});
            host.announce("The ball was stuck, and is back in the middle");
        }
    }

    void count(EntityId player, Column column) {
        if (Contestant* contestant = lineup().find(player)) {
            ++contestant->figures.at(column);
        }
    }

    void award_goal(ModeHost& host, std::uint8_t team) {
        const BallWatch::Credit credit = ball_watch_.credit(team);
        ++lineup().score_of({.team = team}).points;
        Highlight goal{
            .kind = Highlight::Kind::goal, .team = team, .text = fmt::format("{} scores", team_name(team))};
        if (credit.is_own_goal) {
            goal.text = "Own goal by " + host.player_name(credit.scorer);
        } else if (Contestant* scorer = lineup().find(credit.scorer)) {
            ++scorer->score.points;
            count(credit.assistant, assists);
            goal.player = credit.scorer;
            goal.other = credit.assistant;
            goal.text = host.player_name(credit.scorer) + " scores";
            goal.text += credit.assistant == no_entity ? "" : ", from " + host.player_name(credit.assistant);
        }
        highlights().add(host, goal, fmt::format("{}: {}", goal.text, score_text()));
        pause(host, celebration_seconds, goal.text);
    }

    void end_interlude(ModeHost& host) override {
        if (const std::optional<Side> winner = decided()) {
            end_match(host, *winner);
        } else {
            count_down(host);
        }
    }

    /// The leader, once they have enough goals or the time is up.
    [[nodiscard]] std::optional<Side> decided() const {
        const std::optional<Side> leader = lineup().leader();
        return leader && (goals_of(leader->team) >= goals_to_win_ || is_time_up()) ? leader : std::nullopt;
    }

    void end_match(ModeHost& host, Side winner) {
        declare_winner(host, winner,
                       fmt::format("{} wins {}-{}", team_name(winner.team), goals_of(winner.team),
                                   goals_of(other_team(winner.team))));
    }

    [[nodiscard]] int goals_of(std::uint8_t team) const { return lineup().score_of_team(team).points; }
    [[nodiscard]] std::string score_text() const {
        return fmt::format("{} {}, {} {}", team_name(1), goals_of(1), team_name(2), goals_of(2));
    }

    void describe(MatchStatus& status) const override {
        status.headline = phase() == MatchPhase::countdown ? "Kick-off" : "Water polo";
        status.aim = fmt::format("First to {} {}", goals_to_win_, goals_to_win_ == 1 ? "goal" : "goals");
        status.score_heading = "Goals";
        status.columns = {{"Assists"}, {"Saves"}, {"Strikes"}};
    }

    int goals_to_win_;
    BallWatch ball_watch_;
    int ticks_in_goal_ = 0;
};

}  // namespace

std::unique_ptr<Mode> make_polo(const ModeOptions& options) {
    return std::make_unique<Polo>(options);
}

}  // namespace breakwater
