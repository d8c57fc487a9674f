// Free play. It counts knockouts, and never ends.
#include <algorithm>
#include <map>

#include "server/modes/defeats.h"
#include "server/modes/highlights.h"
#include "server/modes/makers.h"

namespace breakwater {
namespace {

class Sandbox final : public Mode {
public:
    [[nodiscard]] std::string_view name() const override { return "sandbox"; }

    void on_join(ModeHost& /*host*/, EntityId player) override { knockouts_[player] = 0; }
    void on_leave(ModeHost& /*host*/, EntityId player) override { knockouts_.erase(player); }
    bool on_away(ModeHost& /*host*/, EntityId /*player*/) override { return true; }

    void after_tick(ModeHost& host) override {
        for (const Event& event : host.simulation().output().events) {
            if (is_defeat(event) && knockouts_.contains(event.other)) {
                ++knockouts_[event.other];
                highlights_.add(host, highlight_of_defeat(host, event), "");
            }
        }
    }

    [[nodiscard]] BotOrders bot_orders() const override { return {.task = BotTask::wander}; }

    [[nodiscard]] Scoreboard scoreboard() const override {
        Scoreboard board{.headline = "Sandbox"};
        for (const auto& [player, knockouts] : knockouts_) {
            board.rows.push_back({player, knockouts});
        }
        std::ranges::stable_sort(board.rows, std::greater(), &ScoreRow::score);
        return board;
    }

    [[nodiscard]] MatchStatus status() const override {
        MatchStatus status = status_of(scoreboard());
        status.score_heading = "Knockouts";
        status.traits.is_fight = true;
        status.highlights = highlights_.latest();
        return status;
    }

private:
    Highlights highlights_;
    std::map<EntityId, int> knockouts_;
};

}  // namespace

std::unique_ptr<Mode> make_sandbox(const ModeOptions& /*options*/) {
    return std::make_unique<Sandbox>();
}

}  // namespace breakwater
