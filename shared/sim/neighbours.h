#pragma once

#include <algorithm>
#include <array>

#include "shared/sim/ids.h"

namespace breakwater {

/// A client's neighbours are the other players that it simulates beside its own. It draws them in the present, so
/// its blows meet them there. Everyone else is drawn in the past, and is hit where they were.
constexpr int max_neighbours = 7;
constexpr int default_neighbours = 3;

/// In order of id, with no_entity in the spare places.
using NeighbourIds = std::array<EntityId, max_neighbours>;

constexpr NeighbourIds no_neighbours = [] {
    NeighbourIds ids;
    ids.fill(no_entity);
    return ids;
}();

constexpr bool is_among(const NeighbourIds& ids, EntityId player) {
    return std::find(ids.begin(), ids.end(), player) != ids.end();
}

}  // namespace breakwater
