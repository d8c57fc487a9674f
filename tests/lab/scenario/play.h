#pragma once

#include <iosfwd>

#include "tests/lab/scenario/scenario.h"

namespace breakwater::lab {

struct PlayOptions {
    std::string record;                       ///< A path for a replay, or empty.
    std::function<void(double)> on_progress;  ///< Given the share that is done, after each virtual second.
    int seeds = 1;                            ///< How many to play, from the scenario's own.
    std::ostream* tick_rows = nullptr;        ///< Gets CSV of where each client drew each player on each tick.
    bool tests_sync = false;  ///< Each client rewinds on every tick, and fails if that changes anything.
};

/// Plays a scenario in virtual time, and judges its expectations.
Outcome play(const Scenario& scenario, const PlayOptions& options = {});

}  // namespace breakwater::lab
