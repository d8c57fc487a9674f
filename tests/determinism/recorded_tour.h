#pragma once

#include <functional>

#include "shared/replay/replay_writer.h"
#include "tests/determinism/tour.h"

namespace breakwater::testing {

/// Tells `writer` of the tour's match and its players, as a server would.
inline void begin_recording(ReplayWriter& writer, Tour& tour) {
    writer.on_match(tour.map(), tour.simulation(), "sandbox");
    for (EntityId id = 0; id < Tour::player_count; ++id) {
        writer.on_player({id, "player-" + std::to_string(id)});
    }
}

inline void record_ticks(ReplayWriter& writer, Tour& tour, int ticks,
                         const std::function<void()>& after_tick = {}) {
    for (int tick = 0; tick < ticks; ++tick) {
        tour.step();
        writer.on_tick(tour.simulation(), tour.inputs(), tour.commands());
        if (after_tick) {
            after_tick();
        }
    }
}

}  // namespace breakwater::testing
