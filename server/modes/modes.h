#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "server/core/mode.h"

namespace breakwater {

class BestTimes;

/// What a mode needs from outside the game. It reads the settings from the simulation, since they can change.
struct ModeOptions {
    /// It outlives the match, so that a change of map never waits for the disk. Null keeps times for one match.
    std::shared_ptr<BestTimes> best_times;
    std::uint64_t map_hash = 0;
    int round_points = 5;  ///< The points that win a round of a brawl.
    int match_rounds = 2;  ///< The rounds that win a brawl.
    int round_seconds = 120;
};

std::vector<std::string> mode_names();

/// Throws InputError for an unknown name.
std::unique_ptr<Mode> make_mode(std::string_view name, const ModeOptions& options = {});

}  // namespace breakwater
