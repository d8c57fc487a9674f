#pragma once

#include <span>
#include <vector>

#include "schemas/packed_state.h"
#include "shared/sim/events.h"
#include "shared/sim/neighbours.h"

namespace breakwater {

/// The last few ticks' events, for the clients that are near enough to notice and could not predict them.
class EventFeed {
public:
    /// Call it after each tick. An event that matters is offered for `repeats` ticks running.
    void update(std::span<const Event> events, int repeats);

    /// Fills `selected` up to `most`, footsteps and the like last. A viewer of no_entity hears any distance.
    void select(EntityId viewer, const NeighbourIds& neighbours, Vec3 position, std::size_t most,
                std::vector<PackedEvent>& selected) const;

private:
    struct Entry {
        Vec3 position;
        float reach_squared = 0;
        EntityId predicted_by = no_entity;
        PackedEvent packed;
    };

    std::vector<Entry> lasting_;  ///< Sent in a few snapshots running.
    std::vector<Entry> passing_;  ///< Footsteps and the like, which nobody misses if one is lost.
};

}  // namespace breakwater
