#pragma once

#include <vector>

#include "client/prediction/client_stats.h"
#include "shared/sim/events.h"

namespace breakwater {

/// Compares the hits and blocks that a player was shown with those that the server judged. Blows on crates, and
/// between two other players, do not count.
class BlowScore {
public:
    /// A blow that was shown is false if the server has none on that victim within this many ticks.
    static constexpr Tick leeway_ticks = 8;

    /// The client placed the blow on `tick`, and showed it while its own player was on `present_tick`.
    void note_shown(const Event& event, Tick tick, Tick present_tick);

    /// Notes a blow that the server reported. A repeat is ignored.
    void note_true(const Event& event, Tick tick);

    /// Adds to `counts` the blows that can now be judged, given that both lists are whole up to `tick`.
    void settle(Tick tick, EntityId player, BlowCounts& counts);

private:
    struct Entry {
        Tick tick = 0;
        Tick shown_on = 0;
        EntityId attacker = no_entity;
        EntityId victim = no_entity;
        bool is_settled = false;

        [[nodiscard]] bool has_fighters_of(const Entry& other) const {
            return attacker == other.attacker && victim == other.victim;
        }
    };

    void settle_true(const Entry& blow, EntityId player, BlowCounts& counts) const;

    std::vector<Entry> shown_;
    std::vector<Entry> true_;
};

}  // namespace breakwater
