// Everyone against everyone, or two teams. Knockouts and ring-outs win a round, and rounds win the match.
#include <fmt/core.h>

#include <algorithm>

#include "server/modes/contest.h"
#include "server/modes/defeats.h"
#include "server/modes/makers.h"
#include "shared/world/level.h"

namespace breakwater {
namespace {

constexpr int round_result_seconds = 3;
constexpr int point_result_seconds = 2;

class Brawl final : public Contest {
public:
    explicit Brawl(const ModeOptions& options)
        : Contest(options, {.has_teams = options.teams, .seconds = options.round_seconds}),
          round_points_(options.round_points),
          match_rounds_(options.match_rounds),
          stages_duels_(options.ready_check) {}

    [[nodiscard]] std::string_view name() const override { return "brawl"; }
    [[nodiscard]] BotOrders bot_orders() const override { return {.has_teams = lineup().has_teams()}; }

    void on_join(ModeHost& host, EntityId player) override {
        host.queue({CommandKind::face_opponents, player});
        Contest::on_join(host, player);
    }

    void on_return(ModeHost& host, EntityId player) override {
        host.queue({CommandKind::face_opponents, player});
        Contest::on_return(host, player);
    }

private:
    enum Column : std::uint8_t { knockouts, defeats, damage, best_combo };

    [[nodiscard]] std::string starting_call() const override { return "Fight!"; }
    [[nodiscard]] std::string starting_report() const override {
        return fmt::format("Round {}: first to {}. Fight!", round(), round_points_);
    }

    /// Whether two play in 2D. They start each point face to face, so the camera is close from the first blow.
    [[nodiscard]] bool is_duel(const ModeHost& host) const {
        const Simulation& simulation = host.simulation();
        return stages_duels_ && simulation.rules().tuning.plane && lineup().all().size() == 2 &&
               simulation.level().lane_spawns.size() >= 2;
    }

    void on_countdown(ModeHost& host, int /*ticks*/) override {
        if (!is_duel(host)) {
            return;
        }
        auto corner = host.simulation().level().lane_spawns.begin();
        for (const auto& [player, contestant] : lineup().all()) {
            host.queue({CommandKind::place, player, corner->feet, corner->yaw});
            ++corner;
        }
    }

    void end_interlude(ModeHost& host) override {
        if (is_round_over_) {
            next_round(host);
        } else {
            count_down(host);
        }
    }

    void judge(ModeHost& host) override {
        const Event* defeat = nullptr;
        for (const Event& event : host.simulation().output().events) {
            if (event.kind == EventKind::hit) {
                count_hit(host, event);
            } else if (is_defeat(event) && lineup().find(event.owner) != nullptr) {
                score_defeat(host, event);
                defeat = &event;
            }
        }
        const std::optional<Side> leader = lineup().leader();
        is_round_over_ = leader && (lineup().score_of(*leader).points >= round_points_ || is_time_up());
        if (leader && is_round_over_) {
            end_round(host, *leader);
        } else if (defeat != nullptr && is_duel(host)) {
            pause(host, point_result_seconds, describe_defeat(host, *defeat));
        }
    }

    void count_hit(const ModeHost& host, const Event& hit) {
        Contestant* attacker = lineup().find(hit.owner);
        const PlayerState* victim = find_by_id(host.simulation().state().players, hit.other);
        if (attacker != nullptr && victim != nullptr) {
            attacker->figures[damage] += static_cast<std::int32_t>(hit.amount);
            attacker->figures[best_combo] =
                std::max<std::int32_t>(attacker->figures[best_combo], victim->fighter.combo);
        }
    }

    void score_defeat(ModeHost& host, const Event& defeat) {
        Highlight highlight = highlight_of_defeat(host, defeat);
        ++lineup().find(defeat.owner)->figures[defeats];
        if (Contestant* victor = lineup().find(defeat.other)) {
            ++victor->figures[knockouts];
            lineup().add_points(defeat.other, 1);
            highlight.team = victor->team;
        } else {
            // A defeat by nobody costs a point, or jumping off would be a free way back to full health.
            lineup().add_points(defeat.owner, -1);
        }
        highlights().add(host, std::move(highlight));
    }

    void end_round(ModeHost& host, Side winner) {
        ++lineup().score_of(winner).rounds;
        if (lineup().score_of(winner).rounds >= match_rounds_) {
            declare_winner(host, winner, name_of(host, winner) + " wins the brawl");
            return;
        }
        const std::string text = fmt::format("{} wins round {}", name_of(host, winner), round());
        highlights().add(host, {.kind = Highlight::Kind::round_won,
                                .player = lineup().best_player_of(winner),
                                .team = winner.team,
                                .text = text});
        pause(host, round_result_seconds, text);
    }

    void describe(MatchStatus& status) const override {
        status.headline = fmt::format("Round {}", round());
        status.aim = fmt::format("First to {} {}", round_points_, round_points_ == 1 ? "point" : "points");
        status.traits.is_fight = true;
        status.rounds_to_win = static_cast<std::uint8_t>(match_rounds_);
        status.score_heading = "Points";
        status.columns = {{"Knockouts"}, {"Defeats"}, {"Damage"}, {"Best combo"}};
    }

    int round_points_;
    int match_rounds_;
    bool stages_duels_;  ///< Only with a ready check, as scripts count on the usual spawns and on unbroken play.
    bool is_round_over_ = false;
};

}  // namespace

std::unique_ptr<Mode> make_brawl(const ModeOptions& options) {
    return std::make_unique<Brawl>(options);
}

}  // namespace breakwater
