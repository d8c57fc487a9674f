#include <fmt/core.h>

#include <iostream>

#include "client/app/options.h"
#include "client/app/player_key.h"
#include "client/ui/preferences_file.h"
#include "shared/os/files.h"
#include "shared/os/log.h"
#include "shared/os/program.h"
#include "shared/query/lan_search.h"
#include "shared/text/command_line.h"

namespace breakwater {
namespace {

constexpr const char* program_name = "breakwater";
constexpr Seconds list_duration = 1.5;

constexpr const char* help_footer = R"(Environment:
  BREAKWATER_PASSWORD    The password to join with, or to host with.

Examples:
  breakwater
  breakwater --connect 192.168.1.7 --name Ada
  breakwater --host --bind 0.0.0.0 --mode brawl --bots 3
  breakwater --host --bind 0.0.0.0 --mode polo --web-port 8080
  breakwater --host --players 2 --mode brawl
  breakwater --host --net latency_ms=150,jitter_ms=20,loss=0.05
  breakwater --host --script dive.txt --view third --screenshot dive.png)";

CLI::Option* add_host_options(CLI::App& app, ClientCommandLine& typed) {
    CLI::Option* host = app.add_flag("--host", typed.host, "Start a server, and play on it");
    const auto add = [&](const char* flag, auto& value, const char* type, const char* help) {
        return app.add_option(flag, value, help)->type_name(type)->needs(host)->group("With --host");
    };
    request::Host& match = typed.match;
    add("--map", typed.map, "MAP", "A .map file, or a bundled map's name (default harbour, if it suits the mode)");
    add("--mode", match.mode, "MODE",
        "The mode: sandbox, brawl, race, polo, training or tutorial (default sandbox)");
    add("--bots", typed.bots, "N", "How many bots join (default 0, but they fill polo's teams)")
        ->check(CLI::Range(0, 62));
    add("--bot-skill", typed.bot_skill, "SKILL", "How well bots play: easy, normal or hard (default normal)");
    add("--preset", match.rules.preset, "PRESET", "A preset file, or a bundled preset's name (default arena)");
    add("--set", match.rules.overrides, "KEY=VALUE", "Override a setting; repeatable")
        ->allow_extra_args(false)
        ->take_all();
    add("--bind", match.bind, "ADDRESS", "Where to listen; 0.0.0.0 lets other machines join (default 127.0.0.1)");
    add("--port", match.port, "N", "The UDP port; 0 picks any (default: the first free from 27015)")
        ->check(CLI::Range(0, 65535));
    add("--web-port", match.web_port, "N", "Let browsers join on this TCP port; 0 picks any")
        ->check(CLI::Range(0, 65535));
    add("--record", match.record, "FILE", "Record a replay to this new file, or into this folder");
    return host;
}

void add_options(CLI::App& app, ClientCommandLine& typed) {
    CLI::Option* host = add_host_options(app, typed);
    CLI::Option* connect =
        app.add_option("--connect", typed.connect, "Join a server")->type_name("HOST[:PORT]")->excludes(host);
    app.add_option("--server-key", typed.server_key, "Join only if the server has this key")
        ->type_name("FINGERPRINT")
        ->needs(connect);
    CLI::Option* script =
        app.add_option("--script", typed.script, "Play an input script, then exit")->type_name("FILE");
    CLI::Option* spectate = app.add_flag("--spectate", typed.spectate, "Watch, and do not play")->excludes(script);
    app.add_option("--replay", typed.replay, "Watch a replay")->type_name("FILE")->excludes(host, connect, script);
    app.add_option("--players", typed.players, "How many play at this machine; two share the 2D game")
        ->type_name("N")
        ->check(CLI::Range(1, max_local_players))
        ->excludes(spectate);
    app.add_option("--name", typed.name, "Your name (default: from the settings, or your login)")
        ->type_name("TEXT");
    app.add_option("--view", typed.view, "The camera: first, third or side")->type_name("VIEW");
    app.add_option("--net", typed.net,
                   "Worsen your link: latency_ms=N,jitter_ms=N,loss=P, or a profile such as wifi")
        ->type_name("LINK");
    app.add_option("--input-delay", typed.input_delay,
                   "Ticks between a press and its picture, for fewer rewinds (default: from the settings)")
        ->type_name("N|auto");
    app.add_option("--screenshot", typed.screenshot, "Save the last frame at exit")->type_name("FILE.png");
    app.add_option("--settings", typed.settings, "Use this in place of ~/.config/breakwater/settings.toml")
        ->type_name("FILE");
}

int print(const std::string& result) {
    std::cout << result << std::flush;
    return std::cout ? 0 : 1;
}

int list_servers() {
    LanSearch search;
    const std::vector<FoundServer>& servers = search.search_for(list_duration);
    if (servers.empty()) {
        log_info("no server answered on this network, at UDP ports " + std::to_string(first_lan_port) + " to " +
                 std::to_string(last_lan_port));
        return 0;
    }
    constexpr const char* row = "{:<21} {:<16} {:<8} {:<9} {:<8} {:<8} {}\n";
    std::string table = fmt::format(row, "ADDRESS", "MAP", "MODE", "PLAYERS", "PING", "PASSWORD", "NAME");
    for (const auto& [endpoint, info, ping_ms, heard_at] : servers) {
        table += fmt::format(row, to_string(endpoint), info.map, info.mode,
                             fmt::format("{}/{}", info.players, info.max_players),
                             fmt::format("{:.0f} ms", ping_ms), info.password ? "yes" : "no", info.name);
    }
    return print(table);
}

int run(int argument_count, char** arguments) {
    CLI::App app("Breakwater: run, swim and brawl in water that everyone shares. With no option it opens the menu.",
                 program_name);
    app.footer(help_footer)->option_defaults()->take_last();
    ClientCommandLine typed{.settings = user_config_path("settings.toml")};
    add_options(app, typed);
    bool only_list = false;
    bool only_check = false;
    bool only_key = false;
    app.add_flag("--fingerprint", only_key, "Print the fingerprint of your key, for a host, and exit");
    app.add_flag("--list", only_list, "Print the servers on this network, and exit");
    app.add_flag("--check-settings", only_check, "Print the settings as they are read, and exit");
    if (!parse_command_line(app, argument_count, arguments)) {
        return 0;
    }
    if (only_list) {
        return list_servers();
    }
    if (only_key) {
        return player_key().warning.empty() ? print(player_key().identity.fingerprint() + "\n") : 1;
    }
    if (only_check) {
        return print(to_toml(read_preferences(typed.settings)));
    }
    run_window(plan_launch(typed));
    return 0;
}

}  // namespace
}  // namespace breakwater

int main(int argument_count, char** arguments) {
    return breakwater::run_program(breakwater::program_name,
                                   [&] { return breakwater::run(argument_count, arguments); });
}
