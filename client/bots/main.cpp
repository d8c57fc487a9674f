#include <iostream>

#include "client/bots/swarm.h"
#include "shared/brains/brains.h"
#include "shared/net/identity.h"
#include "shared/os/program.h"
#include "shared/sim/ids.h"
#include "shared/text/command_line.h"

namespace breakwater {
namespace {

constexpr const char* program_name = "breakwater-bots";
constexpr const char* help_footer = R"(BREAKWATER_PASSWORD is the password to join.
The exit code is 1 if any client is refused or dropped.

Examples:
  breakwater-bots --connect 127.0.0.1:27015 --count 4 --behaviour fight
  breakwater-bots --script dive.txt --duration 10 --json
  breakwater-bots --count 1000 --behaviour load --no-predict --duration 30)";

int run(int argument_count, char** arguments) {
    SwarmOptions options;
    CLI::App app("Real Breakwater clients without a window, each on its own socket.", program_name);
    app.footer(help_footer);
    app.add_option("--connect", options.server, "The server to join")
        ->type_name("HOST[:PORT]")
        ->capture_default_str();
    app.add_option("--count", options.count, "How many clients join")
        ->type_name("N")
        ->check(CLI::Range(1, 2 * max_players))
        ->capture_default_str();
    app.add_option("--duration", options.duration,
                   "How long to play once all have joined; without it, until Ctrl-C")
        ->type_name("SECONDS");
    auto* behaviour =
        app.add_option("--behaviour", options.behaviour, "What the bots do: " + comma_separated(behaviour_names()))
            ->capture_default_str();
    app.add_option("--script", options.script, "An input script, played from the spawn")
        ->type_name("FILE")
        ->excludes(behaviour);
    app.add_option("--seed", options.seed, "Decides all that is random in their behaviour")
        ->type_name("N")
        ->capture_default_str();
    app.add_option("--name", options.name, "Each bot is named this, followed by its number")->capture_default_str();
    app.add_flag("--no-predict{false}", options.predicts,
                 "For load tests: acknowledge snapshots, and simulate nothing");
    std::string input_delay = "auto";
    app.add_option("--input-delay", input_delay, "Ticks between a press and its picture")
        ->type_name("N|auto")
        ->capture_default_str();
    app.add_option("--identity", options.identity_file,
                   "Keep the bots' keys in this file; without it, each run has new keys")
        ->type_name("FILE");
    std::optional<std::string> server_key;
    app.add_option("--server-key", server_key, "Join only a server with this key")->type_name("FINGERPRINT");
    app.add_flag("--plain", options.is_plain, "Speak the unsealed protocol of release 0.1.0, to measure it");
    app.add_flag("--websocket", options.uses_websocket,
                 "Join as a browser does; --connect then names the web port");
    app.add_option("--reconnect", options.reconnect_for, "After losing the server, keep trying for this long")
        ->type_name("SECONDS");
    app.add_flag("--json", options.json, "Print JSON instead of a summary");
    if (!parse_command_line(app, argument_count, arguments)) {
        return 0;
    }
    if (options.duration && !(*options.duration > 0)) {
        throw InputError("--duration must be a number of seconds above 0");
    }
    options.input_delay = parse_input_delay(input_delay, "--input-delay");
    if (!(options.reconnect_for >= 0)) {
        throw InputError("--reconnect must be a number of seconds, 0 or more");
    }
    options.server_key = server_key ? require_fingerprint(*server_key, "--server-key") : "";
    options.password = environment_variable("BREAKWATER_PASSWORD").value_or("");
    catch_stop_signals();
    raise_open_file_limit();
    return run_swarm(options, std::cout);
}

}  // namespace
}  // namespace breakwater

int main(int argument_count, char** arguments) {
    return breakwater::run_program(breakwater::program_name,
                                   [&] { return breakwater::run(argument_count, arguments); });
}
