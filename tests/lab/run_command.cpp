#include <fmt/core.h>

#include <fstream>

#include "shared/os/files.h"
#include "shared/text/input_error.h"
#include "shared/text/text.h"
#include "tests/lab/outputs.h"
#include "tests/lab/report/report.h"

namespace breakwater::lab {
namespace {

std::vector<std::string> scenario_files(const std::vector<std::string>& files_and_folders) {
    std::vector<std::string> files;
    for (const std::string& path : files_and_folders) {
        if (!is_folder(path)) {
            files.push_back(path);
            continue;
        }
        const std::vector<std::string> names = list_folder(path, ".toml");
        if (names.empty()) {
            throw InputError(printable(path) + " has no scenarios: they are files that end in .toml");
        }
        for (const std::string& name : names) {
            files.push_back(fmt::format("{}{}{}", path, path.ends_with('/') ? "" : "/", name));
        }
    }
    return files;
}

}  // namespace

int run_command(const RunOptions& options, std::ostream& out) {
    // All are read first, so that a mistake in the last does not wait for the others to be played.
    std::vector<Scenario> scenarios;
    for (const std::string& file : scenario_files(options.scenarios)) {
        Scenario& scenario = scenarios.emplace_back(load_scenario(file));
        scenario.seed = options.seed.value_or(scenario.seed);
        scenario.neighbours = options.neighbours.value_or(scenario.neighbours);
    }
    for (const auto& [flag, path] : {std::pair("--record", options.record), std::pair("--ticks", options.ticks)}) {
        if (!path.empty() && (scenarios.size() != 1 || options.seeds != 1)) {
            throw InputError(fmt::format("{} takes one scenario at a time, and one seed", flag));
        }
    }
    check_outputs(options.outputs);
    PlayOptions play_options{.record = options.record, .seeds = options.seeds, .tests_sync = options.sync_test};
    std::ofstream tick_rows;
    if (!options.ticks.empty()) {
        check_writable(options.ticks);
        tick_rows.open(options.ticks);
        play_options.tick_rows = &tick_rows;
    }

    std::vector<Outcome> outcomes;
    for (const Scenario& scenario : scenarios) {
        outcomes.push_back(play_with_progress(scenario, outcomes.size() + 1, scenarios.size(), play_options));
        if (!options.outputs.json) {
            out << to_text(outcomes.back()) << std::flush;
        }
    }
    if (!options.ticks.empty() && !tick_rows.flush()) {
        throw std::runtime_error("cannot write " + printable(options.ticks));
    }
    const auto passed = std::ranges::count_if(outcomes, &Outcome::passed);
    const bool one_file = options.scenarios.size() == 1 && !is_folder(options.scenarios.front());
    if (options.outputs.json) {
        out << (one_file ? to_json(outcomes.front()) : to_json(outcomes));
    } else if (!one_file) {
        out << fmt::format("{} of {} scenarios passed\n", passed, outcomes.size());
    }
    write_outputs(options.outputs, outcomes, [&] { return to_html(outcomes); });
    return passed == std::ssize(outcomes) ? 0 : 1;
}

}  // namespace breakwater::lab
