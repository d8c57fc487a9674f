#pragma once

#include <set>

#include "server/modes/modes.h"
#include "tests/shared/sim/fight/ring/ring.h"

namespace breakwater::testing {

/// A ring with a mode, called as the server calls it. Players are named "P0", "P1" and so on.
class HostedRing : public Ring {
public:
    HostedRing(std::string_view mode_name, const ModeOptions& options, const MapText& map, Rules rules)
        : Ring(map, std::move(rules)), mode_(make_mode(mode_name, options)) {
        after_tick = [this] { mode_->after_tick(host_); };
    }

    EntityId enter() { return introduce(join()); }

    EntityId enter_bot() { return introduce(*bots_.insert(join()).first); }

    void leave(EntityId id) {
        queue({CommandKind::leave, id});
        run(1);
        mode_->on_leave(host_, id);
    }

    void wish(EntityId id, Wish::Kind kind, std::uint8_t value = 1) { mode_->on_wish(host_, id, {kind, value}); }

    /// Returns the ticks that it took, or -1 if a minute was not enough.
    int run_to(MatchPhase phase) {
        for (int ticks = 0; ticks < 3600; ++ticks, run(1)) {
            if (status().phase == phase) {
                return ticks;
            }
        }
        return -1;
    }

    void place(EntityId id, Vec3 feet) { queue({CommandKind::place, id, feet}); }

    [[nodiscard]] Scoreboard scoreboard() const { return mode_->scoreboard(); }
    [[nodiscard]] MatchStatus status() const { return mode_->status(); }
    [[nodiscard]] SeatStatus seat(EntityId id) const { return *status().player(id); }
    [[nodiscard]] const Mode& mode() const { return *mode_; }

    std::string key;  ///< The key of the next player to enter.
    Names announcements;
    bool finished = false;

private:
    class Host final : public ModeHost {
    public:
        explicit Host(HostedRing& ring) : ring_(ring) {}

        [[nodiscard]] const Simulation& simulation() const override { return ring_.simulation(); }
        [[nodiscard]] std::string player_name(EntityId id) const override { return 'P' + std::to_string(id); }
        [[nodiscard]] std::string player_key(EntityId /*id*/) const override { return ring_.key; }
        [[nodiscard]] bool is_bot(EntityId id) const override { return ring_.bots_.contains(id); }
        void queue(const Command& command) override { ring_.queue(command); }
        void announce(std::string_view text) override { ring_.announcements.emplace_back(text); }
        void finish_match() override { ring_.finished = true; }

    private:
        HostedRing& ring_;
    };

    EntityId introduce(EntityId id) {
        mode_->on_arriving(host_, id);
        mode_->on_join(host_, id);
        return id;
    }

    std::set<EntityId> bots_;
    Host host_{*this};
    std::unique_ptr<Mode> mode_;
};

}  // namespace breakwater::testing
