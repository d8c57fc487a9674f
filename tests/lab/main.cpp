#include <iostream>

#include "shared/os/log.h"
#include "shared/os/program.h"
#include "shared/sim/neighbours.h"
#include "shared/text/command_line.h"
#include "tests/lab/commands.h"

namespace breakwater::lab {
namespace {

/// The command that the arguments chose.
using Chosen = std::function<int()>;

/// Adds a subcommand that chooses `command`, and returns it with the options that it is to fill.
template <class Options>
std::pair<CLI::App*, Options*> add_command(CLI::App& parent, Chosen& chosen, const char* name, const char* summary,
                                           int (*command)(const Options&, std::ostream&)) {
    auto options = std::make_shared<Options>();
    CLI::App* app = parent.add_subcommand(name, summary);
    app->callback([&chosen, command, options] { chosen = [=] { return command(*options, std::cout); }; });
    return {app, options.get()};
}

void add_rule_options(CLI::App& app, RuleChoices& rules) {
    app.add_option("--preset", rules.preset, "A preset's name or path")->capture_default_str();
    app.add_option("--set", rules.overrides, "Overrides a setting; repeatable")->type_name("KEY=VALUE");
}

void add_output_options(CLI::App& app, Outputs& outputs) {
    app.add_flag("--json", outputs.json, "Print JSON instead of a summary");
    app.add_option("--report", outputs.report, "Write a report with plots")->type_name("FILE.html");
    app.add_option("--junit", outputs.junit, "Write JUnit XML")->type_name("FILE");
}

void add_run(CLI::App& lab, Chosen& chosen) {
    const auto [app, options] = add_command(
        lab, chosen, "run", "Play scenarios in virtual time, and check their expectations", run_command);
    app->add_option("scenario", options->scenarios, "Scenario files, or folders of them")->required();
    app->add_option("--seed", options->seed, "Use this seed instead of each scenario's");
    app->add_option("--seeds", options->seeds, "Play this many seeds, and measure over all of them")
        ->type_name("N")
        ->check(CLI::Range(1, 10000));
    app->add_option("--ticks", options->ticks, "Write where each client drew each player on each tick")
        ->type_name("FILE.csv");
    app->add_option("--neighbours", options->neighbours,
                    "How many other players each client simulates, instead of each scenario's number")
        ->type_name("N")
        ->check(CLI::Range(0, max_neighbours));
    app->add_flag("--sync-test", options->sync_test, "Rewind each client on every tick, and fail on any change");
    app->add_option("--record", options->record, "Record the one scenario as a replay")->type_name("FILE");
    add_output_options(*app, options->outputs);
    app->footer("Example:\n  breakwater-lab run tests/scenarios --report report.html");
}

void add_sweep(CLI::App& lab, Chosen& chosen) {
    const auto [app, options] =
        add_command(lab, chosen, "sweep", "Play a scenario over a grid of latency and loss", sweep_command);
    app->add_option("scenario", options->scenario, "A scenario file")->required();
    app->add_option("--latency", options->latencies_ms, "The round trips to try, in ms")
        ->delimiter(',')
        ->capture_default_str();
    app->add_option("--loss", options->losses, "The shares of packets to lose, each way")
        ->delimiter(',')
        ->capture_default_str();
    add_output_options(*app, options->outputs);
    app->footer("Example:\n  breakwater-lab sweep swim.toml --latency 50,150 --loss 0,0.05 --report sweep.html");
}

void add_replay(CLI::App& lab, Chosen& chosen) {
    CLI::App* replay = lab.add_subcommand("replay", "Check a recorded match")->require_subcommand(1);
    const auto [app, path] = add_command(
        *replay, chosen, "verify", "Re-simulate a replay, and name the first tick that differs", verify_command);
    app->add_option("file", *path, "A replay")->required();
    app->footer("Example:\n  breakwater-lab replay verify match.replay");
}

void add_trace(CLI::App& lab, Chosen& chosen) {
    const auto [app, options] =
        add_command(lab, chosen, "trace", "Step one player through a script, and print CSV", trace_command);
    app->add_option("--map", options->map, "A map's name or path")->capture_default_str();
    app->add_option("--script", options->script, "An input script")->type_name("FILE")->required();
    app->add_option("--at", options->at, "Where the feet start (default: the first spawn)")->type_name("X,Y,Z");
    add_rule_options(*app, options->rules);
    app->add_option("--moves", options->rules.moves, "A moves file instead of the bundled one")->type_name("FILE");
    app->footer("Example:\n  breakwater-lab trace --script hop.txt --at=0,0,2 --set move.friction=4");
}

void add_ripple(CLI::App& lab, Chosen& chosen) {
    const auto [app, options] =
        add_command(lab, chosen, "ripple", "Splash a still pool, and print its heights", ripple_command);
    app->add_option("--cells", options->cells, "The pool's width and depth, in cells")
        ->type_name("WxD")
        ->required();
    app->add_option("--splash", options->splash, "The splash's place and radius in m, and its speed in m/s")
        ->type_name("X,Y,RADIUS,SPEED")
        ->required();
    app->add_option("--steps", options->steps, "How many steps of 1/60 s")->required();
    add_rule_options(*app, options->rules);
    app->footer("Example:\n  breakwater-lab ripple --cells 32x1 --splash=4,0,1,-10 --steps 60");
}

void add_map(CLI::App& lab, Chosen& chosen) {
    const auto [app, options] =
        add_command(lab, chosen, "map", "Load a map, and report what a mapper should know", map_command);
    app->add_option("file", options->map, "A map's name or path")->required();
    app->add_flag("--json", options->json, "Print JSON");
    add_rule_options(*app, options->rules);
    app->footer("Examples:\n  breakwater-lab map harbour --json\n  breakwater-lab map dm3.map --preset quake");
}

void add_mapping_kit(CLI::App& lab, Chosen& chosen) {
    const auto [app, folder] = add_command(
        lab, chosen, "mapping-kit", "Write the files that TrenchBroom 2024.2 or newer needs", mapping_kit_command);
    app->add_option("folder", *folder, "Where to write them")->required();
    app->footer("Example:\n  breakwater-lab mapping-kit ~/.TrenchBroom/games/Breakwater");
}

int run_lab(int argc, char** argv) {
    CLI::App lab("Tests Breakwater's prediction and mechanics, with no window and no socket.", "breakwater-lab");
    lab.require_subcommand(0, 1);
    Chosen chosen;
    add_run(lab, chosen);
    add_sweep(lab, chosen);
    add_replay(lab, chosen);
    add_trace(lab, chosen);
    add_ripple(lab, chosen);
    add_map(lab, chosen);
    add_mapping_kit(lab, chosen);
    lab.footer(
        "Examples:\n  breakwater-lab run tests/scenarios --report report.html\n"
        "  breakwater-lab replay verify match.replay\n  breakwater-lab trace --help");
    if (!parse_command_line(lab, argc, argv)) {
        return 0;
    }
    if (!chosen) {
        throw InputError(
            "name a command: run, sweep, replay verify, trace, ripple, map or mapping-kit (see --help)");
    }
    configure_log({.level = LogLevel::warning});  // A scenario's server would announce every join.
    const int code = chosen();
    if (!std::cout.flush()) {
        throw std::runtime_error("cannot write to standard output");
    }
    return code;
}

}  // namespace
}  // namespace breakwater::lab

int main(int argc, char** argv) {
    return breakwater::run_program("breakwater-lab", [&] { return breakwater::lab::run_lab(argc, argv); });
}
