#pragma once

#include <span>

#include "shared/sim/entity.h"
#include "shared/sim/input.h"

namespace breakwater {

struct Level;
struct Rules;

/// What a controller may look at to choose a tick's controls.
struct Situation {
    Seconds time = 0;  ///< When the tick is due, on the caller's clock.
    /// These three are null for a client that simulates nothing.
    const Level* level = nullptr;
    const Rules* rules = nullptr;
    const PlayerState* self = nullptr;
    std::span<const Entity> others;  ///< As they are drawn.
};

/// A source of input: a person, a script or a bot. It is asked once for each tick, and never again on a rewind.
class Controller {
public:
    virtual ~Controller() = default;
    virtual Controls next(const Situation& situation) = 0;
};

}  // namespace breakwater
