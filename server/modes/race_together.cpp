// A race with one start for everyone. The first through the finish wins.
#include <algorithm>
#include <tuple>

#include "server/modes/contest.h"
#include "server/modes/makers.h"
#include "server/modes/race_timing.h"

namespace breakwater {
namespace {

constexpr int longest_race_seconds = 600;
constexpr int seconds_after_first_finish = 30;

class RaceTogether final : public Contest {
public:
    explicit RaceTogether(const ModeOptions& options)
        : Contest(options, {.least_players = 1, .seconds = longest_race_seconds}), timing_(options) {}

    [[nodiscard]] std::string_view name() const override { return "race"; }
    [[nodiscard]] BotOrders bot_orders() const override { return {.task = BotTask::race}; }
    [[nodiscard]] std::shared_ptr<const RaceGhost> ghost() const override { return timing_.ghost(); }

    void on_arriving(ModeHost& host, EntityId player) override { host.queue({CommandKind::face_start, player}); }

    void on_join(ModeHost& host, EntityId player) override {
        timing_.enter(host, player);
        Contest::on_join(host, player);
    }

    void on_return(ModeHost& host, EntityId player) override {
        timing_.enter(host, player);
        Contest::on_return(host, player);
    }

    void on_leave(ModeHost& host, EntityId player) override {
        timing_.leave(player);
        Contest::on_leave(host, player);
    }

    bool on_away(ModeHost& host, EntityId player) override {
        timing_.abandon_run(player);
        return Contest::on_away(host, player);
    }

    void on_wish(ModeHost& host, EntityId player, const Wish& wish) override {
        if (wish.kind == Wish::Kind::restart && takes_restart()) {
            host.queue({CommandKind::respawn, player});
        } else if (wish.kind == Wish::Kind::rename) {
            timing_.enter(host, player);
        }
        Contest::on_wish(host, player, wish);
    }

    /// Runs in the warm-up are timed too, and may set records.
    void after_tick(ModeHost& host) override {
        finishers_ = timing_.after_tick(host, highlights());
        Contest::after_tick(host);
    }

private:
    enum Column : std::uint8_t { time, best };

    [[nodiscard]] bool takes_restart() const {
        return phase() == MatchPhase::warm_up || phase() == MatchPhase::playing;
    }

    [[nodiscard]] std::string starting_call() const override { return "Go!"; }

    void on_countdown(ModeHost& host, int ticks) override { starts_at_ = host.simulation().state().tick + ticks; }

    void judge(ModeHost& host) override {
        const auto is_racing = [](const auto& entry) { return entry.second.figures[time] == 0; };
        for (const EntityId player : finishers_) {
            Contestant& finisher = *lineup().find(player);
            if (finisher.figures[time] == 0) {
                // A point for finishing, and one for each racer who is still on the course.
                lineup().add_points(player, static_cast<int>(std::ranges::count_if(lineup().all(), is_racing)));
                finisher.figures[time] = timing_.milliseconds_of(host.simulation().state().tick - starts_at_);
                shorten_clock(host, seconds_after_first_finish);
            }
        }
        const auto is_awaited = [&](const auto& entry) { return is_racing(entry) && !entry.second.is_away; };
        if (is_time_up() || std::ranges::none_of(lineup().all(), is_awaited)) {
            end_race(host);
        }
    }

    void end_race(ModeHost& host) {
        const auto& [player, first] = *std::ranges::min_element(lineup().all(), {}, [](const auto& entry) {
            return std::pair(entry.second.figures[time] == 0, entry.second.figures[time]);
        });
        if (first.figures[time] == 0) {
            declare_winner(host, std::nullopt, "Nobody finished");
        } else {
            declare_winner(host, Side{.player = player}, host.player_name(player) + " wins the race");
        }
    }

    void describe(MatchStatus& status) const override {
        status.headline = "Race";
        status.aim = timing_.headline();
        status.traits.takes_restart = takes_restart();
        status.score_heading = "Points";
        status.columns = {{"Time", FigureColumn::Unit::milliseconds}, {"Best", FigureColumn::Unit::milliseconds}};
        for (SeatStatus& seat : status.players) {
            seat.figures[best] = timing_.best_milliseconds(seat.id);
            seat.detail = timing_.namesake_text(seat.id);
            seat.run = timing_.run_of(seat.id);
        }
        std::ranges::stable_sort(status.players, {}, [](const SeatStatus& seat) {
            return std::tuple(seat.figures[time] == 0, seat.figures[time], -seat.run->gates_passed);
        });
    }

    RaceTiming timing_;
    std::vector<EntityId> finishers_;  ///< Of this tick.
    Tick starts_at_ = 0;
};

}  // namespace

std::unique_ptr<Mode> make_race_together(const ModeOptions& options) {
    return std::make_unique<RaceTogether>(options);
}

}  // namespace breakwater
