#pragma once

#include <optional>

#include "shared/sim/fields.h"
#include "shared/sim/state.h"

namespace breakwater {

/// The first field in which the player, or a crate that both states hold, differs. Both must hold the player.
std::optional<FieldDifference> first_own_difference(const State& a, const State& b, EntityId player);

/// The first field in which they differ at all, such as "players[1].velocity.z".
std::optional<FieldDifference> first_state_difference(const State& a, const State& b);

}  // namespace breakwater
