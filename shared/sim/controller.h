#pragma once

#include <span>

#include "shared/sim/entity.h"
#include "shared/sim/input.h"

namespace breakwater {

struct Level;
struct Rules;
class Water;

/// What a controller may look at to choose a tick's controls.
struct Situation {
    Seconds time = 0;  ///< When the tick is due, on the caller's clock.
    /// These three are null for a client that simulates nothing.
    const Level* level = nullptr;
    const Rules* rules = nullptr;
    const PlayerState* self = nullptr;
    std::span<const Entity> others;  ///< As they are drawn.

    /// A bot in the server has these too. The state is the one that `self` is in, and has the devices.
    const State* state = nullptr;
    const Water* water = nullptr;
    /// False when it is another bot's turn to spend time on a search.
    bool may_plan = true;
};

/// A source of input: a person, a script or a bot. It is asked once for each tick, and never again on a rewind.
class Controller {
public:
    virtual ~Controller() = default;
    virtual Controls next(const Situation& situation) = 0;
};

}  // namespace breakwater
