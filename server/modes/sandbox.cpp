// Free play. It counts knockouts, and never ends.
#include <map>

#include "server/modes/defeats.h"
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
            }
        }
    }

    [[nodiscard]] BotOrders bot_orders() const override { return {.task = BotTask::wander}; }

    [[nodiscard]] Scoreboard scoreboard() const override {
        Scoreboard board{.headline = "Sandbox"};
        for (const auto& [player, knockouts] : knockouts_) {
            board.rows.push_back({player, knockouts});
        }
        rank_by_score(board.rows);
        return board;
    }

private:
    std::map<EntityId, int> knockouts_;
};

}  // namespace

std::unique_ptr<Mode> make_sandbox(const ModeOptions& /*options*/) {
    return std::make_unique<Sandbox>();
}

}  // namespace breakwater
