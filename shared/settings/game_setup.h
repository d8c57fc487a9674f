// From the names that users give (--map, --preset, --set, --moves) to what a match is played with.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "shared/sim/rules.h"
#include "shared/world/level.h"

namespace breakwater {

/// A map, with the text that servers send and replays hold.
struct GameMap {
    std::string name;  ///< The file's name, without its folder or ".map".
    std::string text;
    std::uint64_t hash = 0;  ///< map_hash(text).
    Level level;
};

std::uint64_t map_hash(std::string_view text);

/// Throws InputError.
std::shared_ptr<const GameMap> parse_game_map(std::string name, std::string text);

/// Takes a path or a bundled map's name. Throws InputError.
std::shared_ptr<const GameMap> load_game_map(const std::string& name_or_path);

/// The file that load_game_map() reads. Throws InputError.
std::string find_map(const std::string& name_or_path);

struct RuleChoices {
    std::string preset = "arena";        ///< A path or a bundled preset's name.
    std::vector<std::string> overrides;  ///< Each is KEY=VALUE.
    std::string moves;                   ///< A path, or empty for the bundled moves.
    /// Level::gravity, of the map that is to be played. A preset or an override that sets gravity wins over it.
    std::optional<float> map_gravity;
    /// The game mode. In `polo`, the settings of the preset `polo` apply on top of any other bundled preset. A
    /// preset of the host's own wins over them, as an override does.
    std::string mode;
    /// What `game.plane` is on the map that is to be played, unless a preset or an override sets it.
    bool map_plane = false;
};

/// Throws InputError.
Rules load_rules(const RuleChoices& choices);

/// As load_rules(), but without the moves.
Tuning load_tuning(const RuleChoices& choices);

/// The names of what is bundled, in alphabetical order.
std::vector<std::string> bundled_maps();
std::vector<std::string> bundled_presets();

}  // namespace breakwater
