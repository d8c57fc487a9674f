#include <iostream>

#include "server/admin/config/config_file.h"
#include "server/app/serve.h"
#include "shared/os/descriptor.h"
#include "shared/os/program.h"
#include "shared/query/server_events.h"
#include "shared/text/command_line.h"
#include "shared/text/input_error.h"

namespace breakwater {
namespace {

constexpr const char* program_name = "breakwater-server";

constexpr const char* help_footer = R"(Environment:
  BREAKWATER_PASSWORD         The password to join.
  BREAKWATER_RCON_PASSWORD    Turns RCON on.

Flags override the environment, which overrides the config file. Type 'help' to a running server for its commands.

Examples:
  breakwater-server --name "Friday night" --mode brawl
  breakwater-server --map pool.map --watch --preset quake --set move.gravity=12
  breakwater-server --config server.toml --check-config
  BREAKWATER_RCON_PASSWORD=secret breakwater-server --metrics-port 9100)";

std::string help_for(const Option& option) {
    std::string help = option.meaning;
    if (!option.words.empty()) {
        help += ": " + option.allowed();
    }
    if (const std::string usual = option.text({}); !usual.empty() && !option.is_switch()) {
        help += " (default " + usual + ")";
    }
    return help;
}

void add_config_flags(CLI::App& app, CommandLine& command_line) {
    for (const Option& option : config_options()) {
        const auto keep = [&](const std::string& typed) { command_line.options[option.key] = typed; };
        if (option.is_switch()) {
            app.add_flag_function(
                option.flag(), [keep](std::int64_t count) { keep(count > 0 ? "true" : "false"); },
                help_for(option));
        } else if (option.kind != Option::Kind::secret) {
            app.add_option_function<std::string>(option.flag(), keep, help_for(option))
                ->type_name(option.value_name)
                ->multi_option_policy(option.is_list() ? CLI::MultiOptionPolicy::Join
                                                       : CLI::MultiOptionPolicy::TakeLast);
        }
    }
}

/// Runs the server for --supervised. A failure is sent to the supervisor as an event, and not logged.
int serve_supervised(const CommandLine& command_line) {
    try {
        Config config = resolve_config(command_line);
        config.supervised = true;
        serve(config);
        return 0;
    } catch (const std::exception& error) {
        write_all(standard_output, event_line(server_event::Failure{error.what()}));
        return dynamic_cast<const InputError*>(&error) != nullptr ? 2 : 1;
    }
}

int run(int argument_count, char** arguments) {
    CLI::App app("Breakwater's dedicated server.", program_name);
    app.footer(help_footer);
    CommandLine command_line;
    bool only_check = false;
    bool is_supervised = false;
    app.add_option("--config", command_line.config_file,
                   "Read a TOML file, in which a flag such as --max-players is the key max_players")
        ->type_name("FILE");
    app.add_flag("--check-config", only_check, "Load everything, print the resolved settings as TOML, and exit");
    app.add_flag("--supervised", is_supervised, "For a program that starts the server: report to it in JSON lines");
    app.add_option("--set", command_line.settings, "Override a setting; repeatable")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
    add_config_flags(app, command_line);
    if (!parse_command_line(app, argument_count, arguments)) {
        return 0;
    }

    if (is_supervised && !only_check) {
        return serve_supervised(command_line);
    }
    const Config config = resolve_config(command_line);
    if (only_check) {
        std::cout << check_config(config) << std::flush;
        return std::cout ? 0 : 1;
    }
    serve(config);
    return 0;
}

}  // namespace
}  // namespace breakwater

int main(int argument_count, char** arguments) {
    return breakwater::run_program(breakwater::program_name,
                                   [&] { return breakwater::run(argument_count, arguments); });
}
