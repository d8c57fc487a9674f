#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "server/core/mode.h"

namespace breakwater {

class BestTimes;
struct GameMap;

/// What a mode needs from outside the game. It reads the settings from the simulation, since they can change.
struct ModeOptions {
    /// The store outlives the match, so a change of map never waits for the disk. Null keeps one match's times.
    std::shared_ptr<BestTimes> best_times;
    std::uint64_t map_hash = 0;
    int round_points = 5;  ///< The points that win a round of a brawl.
    int match_rounds = 2;  ///< The rounds that win a brawl.
    int round_seconds = 120;
    int polo_goals = 5;
    int polo_seconds = 300;
    bool teams = false;          ///< A brawl is fought in two teams.
    bool race_together = false;  ///< A race has one start for everyone, and a winner.
    bool ready_check = false;    ///< A match warms up until its people are ready.
    int warmup_seconds = 90;     ///< The longest that it waits for them, or 0 for ever.
    bool votes = false;          ///< The results last long enough for a vote.
};

std::vector<std::string> mode_names();

/// Throws InputError for an unknown name.
std::unique_ptr<Mode> make_mode(std::string_view name, const ModeOptions& options = {});

/// Throws InputError, which names the map and what it lacks, if the mode cannot be played there.
void check_map_for_mode(std::string_view mode, const GameMap& map);

/// Whether a match of the mode ends by itself.
bool has_winner(std::string_view mode, const ModeOptions& options);

}  // namespace breakwater
