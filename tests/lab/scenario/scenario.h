// A scenario file, read and checked. docs/lab.md is its reference.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "shared/script/script.h"
#include "shared/settings/toml_file.h"
#include "tests/lab/match/virtual_match.h"
#include "tests/lab/scenario/expectations.h"

namespace breakwater::lab {

constexpr int scenario_version = 1;
constexpr Seconds longest_scenario = 7 * 24 * 3600;

struct ScenarioClient {
    ClientSetup setup;  ///< Without its controller, which each run makes anew.
    std::optional<Script> script;
    std::string behaviour;  ///< Empty for a script, or for a player who stands still.
    std::vector<Expectation> expectations;
};

struct ScenarioEvent {
    Seconds at = 0;
    Seconds lasts = 0;
    std::string label;  ///< Such as "shove".
    /// The client that it happens to, or nothing for the server. The event waits until that client is playing.
    std::optional<int> client;
    std::function<void(VirtualMatch&)> happen;
};

struct Scenario {
    std::string name;  ///< For reports: its path, made printable.
    std::string description;
    std::shared_ptr<const GameMap> map;
    Rules rules;
    std::string mode = "sandbox";
    bool teams = false;  ///< For a brawl. Water polo always has them.
    Seconds seconds = 0;
    std::uint64_t seed = 1;
    Tick first_tick = 0;
    int neighbours = default_neighbours;
    BotOptions bots;
    std::vector<ScenarioClient> clients;
    std::vector<ScenarioEvent> events;  ///< In order of time.
};

/// `path` is where the files that it names are looked for. Throws InputError, with the line.
Scenario scenario_from(const TomlValue& file, const std::string& path);

Scenario load_scenario(const std::string& path);

}  // namespace breakwater::lab
