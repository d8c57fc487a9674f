#pragma once

#include "shared/math/time.h"
#include "shared/sim/events.h"

namespace breakwater {

/// An effect for the player to see and hear.
struct ShownEvent {
    Event event;
    Tick tick = 0;  ///< When the client takes it to have happened.
    /// This takes back an earlier event, which was a misprediction. What is left of its effect should stop.
    bool is_withdrawn = false;
};

}  // namespace breakwater
