// The commands of breakwater-lab. Each prints its results to `out`, returns the exit code, and throws InputError
// for a bad option or file.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "shared/settings/game_setup.h"

namespace breakwater::lab {

struct TraceOptions {
    std::string map = "harbour";
    std::string script;
    std::string at;  ///< X,Y,Z as typed, or empty for the first spawn.
    RuleChoices rules;
};

/// Steps one player through a script, with no network, and prints CSV.
int trace_command(const TraceOptions& options, std::ostream& out);

struct RippleOptions {
    std::string cells;   ///< WxD as typed.
    std::string splash;  ///< X,Y,RADIUS,SPEED as typed.
    int steps = 0;
    RuleChoices rules;
};

/// Splashes a still pool, and prints its heights after each step.
int ripple_command(const RippleOptions& options, std::ostream& out);

struct MapOptions {
    std::string map;
    bool json = false;
    RuleChoices rules;  ///< For the size of the body that must fit at each spawn.
};

/// Loads a map, and reports what a mapper should know.
int map_command(const MapOptions& options, std::ostream& out);

/// Writes TrenchBroom's game configuration, the entity definitions, the textures and a starter map into a folder.
int mapping_kit_command(const std::string& folder, std::ostream& out);

/// What `run` and `sweep` write.
struct Outputs {
    bool json = false;
    std::string report;  ///< A path for HTML, or empty.
    std::string junit;   ///< A path for JUnit XML, or empty.
};

struct RunOptions {
    std::vector<std::string> scenarios;  ///< Files, or folders of them.
    std::optional<std::uint64_t> seed;   ///< Instead of each scenario's own.
    std::string record;                  ///< A path for the replay of the one scenario, or empty.
    Outputs outputs;
    int seeds = 1;      ///< How many to play of each scenario.
    std::string ticks;  ///< A path for CSV of what the one scenario's clients drew, or empty.
    bool sync_test = false;
    std::optional<int> neighbours;  ///< Instead of each scenario's own.
};

/// Plays scenarios in virtual time, and checks their expectations.
int run_command(const RunOptions& options, std::ostream& out);

struct SweepOptions {
    std::string scenario;
    std::vector<double> latencies_ms = {0, 50, 100, 150, 200, 300};
    std::vector<double> losses = {0, 0.01, 0.05, 0.1, 0.25};
    Outputs outputs;
};

/// Plays one scenario at each latency and loss.
int sweep_command(const SweepOptions& options, std::ostream& out);

/// Re-simulates a replay, and names the first tick that differs.
int verify_command(const std::string& replay, std::ostream& out);

}  // namespace breakwater::lab
