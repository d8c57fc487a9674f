#pragma once

#include <functional>

#include "shared/replay/replay_writer.h"
#include "tests/determinism/tour.h"

namespace breakwater::testing {

inline void begin_recording(ReplayWriter& writer, Tour& tour) {
    writer.on_match(tour.map(), tour.simulation(), "sandbox");
}

/// Steps the tour, and tells `writer` what a server would.
inline void record_ticks(ReplayWriter& writer, Tour& tour, int ticks,
                         const std::function<void()>& after_tick = {}) {
    for (int tick = 0; tick < ticks; ++tick) {
        tour.step();
        for (const Command& command : tour.commands()) {
            if (command.kind == CommandKind::join) {
                writer.on_player({command.player, "player-" + std::to_string(command.player)});
            }
        }
        writer.on_tick(tour.simulation(), tour.inputs(), tour.commands());
        if (after_tick) {
            after_tick();
        }
    }
}

}  // namespace breakwater::testing
