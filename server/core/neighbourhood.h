#pragma once

#include <bitset>
#include <functional>

#include "server/core/interest.h"
#include "shared/net/neighbour_coding.h"
#include "shared/net/snapshot.h"

namespace breakwater {

/// What the server can tell a client of any player, just after a tick.
struct RelaySource {
    /// Appends a player's inputs: those of the last two ticks, and then those that are queued.
    std::function<void(EntityId, std::vector<Input>&)> list_inputs;
    /// Those whom a command changed in this tick, which no input could tell a client.
    std::bitset<max_players> commanded;
};

/// The players that one client simulates beside its own, and what it has been sent of each.
class Neighbourhood {
public:
    /// Takes the `most` nearest, from among those that the client follows, and up to as many of the ball's
    /// `contenders`. If there is no room for all, three contenders come first. Call it on each tick.
    void choose(const State& state, const PlayerState& self, const Interest& interest,
                std::span<const EntityId> contenders, int most);

    /// The client has the snapshot of this tick, so later changes can build on the states in it.
    void acknowledge(Tick tick);

    /// Adds their inputs to the snapshot, and the states that are due. A neighbour who does not fit is let go.
    void describe(const State& state, EntityId viewer, const RelaySource& source, Snapshot& snapshot);

    [[nodiscard]] const NeighbourIds& ids() const { return ids_; }

private:
    struct Neighbour {
        EntityId id = no_entity;
        Tick state_due_at = 0;
        std::optional<NeighbourBaseline> acknowledged;
        std::vector<NeighbourBaseline> in_flight;  ///< The oldest first.
    };

    static bool append(Neighbour& neighbour, const NeighbourReport& report, Tick tick, Snapshot& snapshot);
    void drop_needless_view_delays(EntityId owner, EntityId viewer, std::span<Input> inputs) const;
    void keep_only(std::span<const EntityId> chosen);
    void list_ids();

    NeighbourIds ids_ = no_neighbours;
    std::vector<Neighbour> neighbours_;  ///< In order of id.
};

}  // namespace breakwater
