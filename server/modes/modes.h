#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "server/core/mode.h"

namespace breakwater {

/// What a mode needs from outside the game. It reads the settings from the simulation, since they can change.
struct ModeOptions {
    std::string records_folder;  ///< Where a race keeps its best times. Empty keeps them for the match alone.
    std::uint64_t map_hash = 0;
    int round_points = 5;  ///< The points that win a round of a brawl.
    int match_rounds = 2;  ///< The rounds that win a brawl.
    int round_seconds = 120;
};

std::vector<std::string> mode_names();

/// Throws InputError for an unknown name. It may read a file, so call it outside the tick.
std::unique_ptr<Mode> make_mode(std::string_view name, const ModeOptions& options = {});

}  // namespace breakwater
