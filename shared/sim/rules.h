#pragma once

#include "shared/sim/fight/moves.h"
#include "shared/sim/tuning.h"

namespace breakwater {

/// Everything that a host can change about how the game plays. The server resolves it, and sends it at join.
struct Rules {
    Tuning tuning;
    MoveList moves;
};

}  // namespace breakwater
