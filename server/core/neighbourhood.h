#pragma once

#include "server/core/interest.h"
#include "server/core/recent_ticks.h"
#include "server/core/relay.h"

namespace breakwater {

/// The players that one client simulates beside its own, and what it has been sent of each.
class Neighbourhood {
public:
    /// Takes the `most` nearest, from among those that the client follows, and up to as many of the ball's
    /// `contenders`. If there is no room for all, three contenders come first. Call it on each tick.
    void choose(const State& state, const PlayerState& self, const Interest& interest,
                std::span<const EntityId> contenders, int most);

    /// Adds their inputs to the snapshot, and the states that are due. A neighbour who does not fit is let go.
    void describe(Tick tick, EntityId viewer, const RecentTicks& acknowledged, Relay& relay, Snapshot& snapshot);

    [[nodiscard]] const NeighbourIds& ids() const { return ids_; }

private:
    struct Neighbour {
        EntityId id = no_entity;
        RecentTicks states_sent;
        RecentTicks view_delays_sent;
    };

    /// Returns false, with nothing added, if there is no room even for the neighbour's inputs.
    static bool append(Neighbour& neighbour, Tick tick, ReportForm form, Relay& relay, Snapshot& snapshot);
    [[nodiscard]] bool needs_view_delays(EntityId owner, EntityId viewer, std::span<const Input> inputs) const;
    void keep_only(NeighbourIds chosen);

    NeighbourIds ids_ = no_neighbours;
    std::size_t count_ = 0;
    std::array<Neighbour, max_neighbours> neighbours_;  ///< In the order of `ids_`.
    Tick next_search_ = 0;
};

}  // namespace breakwater
