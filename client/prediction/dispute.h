#pragma once

#include <vector>

#include "shared/sim/input.h"
#include "shared/sim/rules.h"
#include "shared/sim/state.h"

namespace breakwater {

/// A client's side of a mismatch, for someone who also has the server's side and can step the ticks again.
struct Dispute {
    struct PredictedTick {
        const State* state = nullptr;  ///< After the tick.
        Input input;
        const Rules* rules = nullptr;
    };

    EntityId player = no_entity;
    std::uint8_t epoch = 0;
    /// From the first that the server had not yet confirmed, to the one in which it found the difference.
    std::vector<PredictedTick> ticks;
    bool had_all_news = true;      ///< False if it was still waiting to hear of some splashes or devices.
    bool missed_a_splash = false;  ///< The server's splashes in those ticks were not the ones that it predicted.
};

}  // namespace breakwater
