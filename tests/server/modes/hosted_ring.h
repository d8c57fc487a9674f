#pragma once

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

    EntityId enter() {
        const EntityId id = join();
        mode_->on_join(host_, id);
        return id;
    }

    void leave(EntityId id) {
        queue({CommandKind::leave, id});
        run(1);
        mode_->on_leave(host_, id);
    }

    void place(EntityId id, Vec3 feet) { queue({CommandKind::place, id, feet}); }

    [[nodiscard]] Scoreboard scoreboard() const { return mode_->scoreboard(); }

    std::string key;  ///< Of whoever enters next.
    Names announcements;
    bool finished = false;

private:
    class Host final : public ModeHost {
    public:
        explicit Host(HostedRing& ring) : ring_(ring) {}

        [[nodiscard]] const Simulation& simulation() const override { return ring_.simulation(); }
        [[nodiscard]] std::string player_name(EntityId id) const override { return 'P' + std::to_string(id); }
        [[nodiscard]] std::string player_key(EntityId /*id*/) const override { return ring_.key; }
        void queue(const Command& command) override { ring_.queue(command); }
        void announce(std::string_view text) override { ring_.announcements.emplace_back(text); }
        void finish_match() override { ring_.finished = true; }

    private:
        HostedRing& ring_;
    };

    Host host_{*this};
    std::unique_ptr<Mode> mode_;
};

}  // namespace breakwater::testing
