#pragma once

#include "server/core/interest.h"
#include "server/core/relay.h"

namespace breakwater {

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
    void describe(Tick tick, EntityId viewer, Relay& relay, Snapshot& snapshot);

    [[nodiscard]] const NeighbourIds& ids() const { return ids_; }

private:
    /// A state that was sent, with the input of its tick. As a baseline, one with no state stands for zeros.
    struct SentState {
        Tick tick = 0;
        SharedPlayerState state;
        Input input;
    };

    struct Neighbour {
        EntityId id = no_entity;
        Tick state_due_at = 0;
        SentState acknowledged;
        std::vector<SentState> in_flight;  ///< The oldest first.
    };

    /// Returns false, with nothing added, if there is no room even for the neighbour's inputs.
    bool append(Neighbour& neighbour, Tick tick, EntityId viewer, Relay& relay, Snapshot& snapshot) const;
    void drop_needless_view_delays(EntityId owner, EntityId viewer, std::span<Input> inputs) const;
    void keep_only(std::span<const EntityId> chosen);
    void list_ids();

    NeighbourIds ids_ = no_neighbours;
    std::vector<Neighbour> neighbours_;  ///< In order of id.
};

}  // namespace breakwater
