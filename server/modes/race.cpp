// A race against the clock, in which each player starts when they like. It never ends.
#include <algorithm>

#include "server/modes/makers.h"
#include "server/modes/race_timing.h"

namespace breakwater {
namespace {

class Race final : public Mode {
public:
    explicit Race(const ModeOptions& options) : timing_(options) {}

    [[nodiscard]] std::string_view name() const override { return "race"; }
    [[nodiscard]] BotOrders bot_orders() const override { return {.task = BotTask::race}; }
    [[nodiscard]] std::shared_ptr<const RaceGhost> ghost() const override { return timing_.ghost(); }

    void on_arriving(ModeHost& host, EntityId player) override { host.queue({CommandKind::face_start, player}); }
    void on_join(ModeHost& host, EntityId player) override { timing_.enter(host, player); }
    void on_return(ModeHost& host, EntityId player) override { timing_.enter(host, player); }
    void on_leave(ModeHost& /*host*/, EntityId player) override { timing_.leave(player); }

    bool on_away(ModeHost& /*host*/, EntityId player) override {
        timing_.abandon_run(player);
        return true;
    }

    void on_wish(ModeHost& host, EntityId player, const Wish& wish) override {
        if (wish.kind == Wish::Kind::restart) {
            host.queue({CommandKind::respawn, player});
        } else if (wish.kind == Wish::Kind::rename) {
            timing_.enter(host, player);
        }
    }

    void after_tick(ModeHost& host) override { timing_.after_tick(host, highlights_); }

    [[nodiscard]] MatchStatus status() const override {
        MatchStatus status{.headline = timing_.headline(),
                           .aim = timing_.has_course() ? "Pass every gate, in order" : "",
                           .traits = {.takes_restart = true},
                           .score_heading = "Finishes",
                           .columns = {{"Best", FigureColumn::Unit::milliseconds}},
                           .highlights = highlights_.latest()};
        for (const EntityId player : timing_.racers()) {
            status.players.push_back({.id = player,
                                      .score = timing_.finishes(player),
                                      .figures = {timing_.best_milliseconds(player)},
                                      .detail = timing_.namesake_text(player),
                                      .run = timing_.run_of(player)});
        }
        std::ranges::stable_sort(status.players, {}, [](const SeatStatus& seat) {
            return std::pair(seat.figures.front() == 0, seat.figures.front());
        });
        return status;
    }

    [[nodiscard]] Scoreboard scoreboard() const override {
        Scoreboard board{.headline = timing_.headline()};
        for (const SeatStatus& seat : status().players) {
            board.rows.push_back({seat.id, seat.score, timing_.progress_text(seat.id)});
        }
        return board;
    }

private:
    RaceTiming timing_;
    Highlights highlights_;
};

}  // namespace

std::unique_ptr<Mode> make_race(const ModeOptions& options) {
    return options.race_together ? make_race_together(options) : std::make_unique<Race>(options);
}

}  // namespace breakwater
