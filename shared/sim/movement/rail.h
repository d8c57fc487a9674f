#pragma once

#include "shared/sim/state.h"
#include "shared/sim/tuning.h"

namespace breakwater {

struct Level;

/// Whether a press of Use would take hold of a rail.
bool can_take_rail(const Level& level, const Tuning& tuning, const PlayerState& player);

}  // namespace breakwater
