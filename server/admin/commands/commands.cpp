#include "server/admin/commands/commands.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "server/admin/commands/handlers.h"
#include "server/admin/config/config_file.h"
#include "server/admin/monitoring/status.h"
#include "shared/os/clock.h"
#include "shared/os/log.h"
#include "shared/settings/figure.h"
#include "shared/text/input_error.h"
#include "shared/text/text.h"
#include "shared/text/version.h"

namespace breakwater {
namespace {

Lines with_warnings(Lines lines, const Lines& warnings) {
    for (const std::string& warning : warnings) {
        lines.push_back("warning: " + warning);
    }
    return lines;
}

std::string now_playing(const CommandTarget& target) {
    const LiveGame::Held held = target.game.hold();
    return fmt::format("playing {} on {}", held.server.mode().name(), held.server.map().name);
}

Lines status_command(const CommandTarget& target, Arguments& /*arguments*/) {
    const Status status = status_of(target.game.hold(), steady_now());
    Lines lines{fmt::format("{} (Breakwater {})", status.name, product_version()),
                fmt::format("map {}, mode {}, {} ticks at {} Hz, {} late", status.map, status.mode,
                            status.ticks.ticks, status.tuning.tick_rate, status.ticks.late_ticks),
                fmt::format("{} of {} players, {} spectators", status.players.size(), status.max_players,
                            status.spectators.size())};
    if (!status.bots.empty()) {
        lines.back() += fmt::format(", {} bots", status.bots.size());
    }
    if (const std::string recording = target.recording.status(); !recording.empty()) {
        lines.push_back(recording);
    }
    constexpr std::string_view row = "{:<6}{:<16}{:>6}{:>6}{:>8}  {:<8}  {}";
    if (!status.players.empty() || !status.bots.empty() || !status.spectators.empty()) {
        lines.push_back(fmt::format(row, "id", "address", "score", "ping", "minutes", "key", "name"));
    }
    for (const auto* clients : {&status.players, &status.bots, &status.spectators}) {
        for (const PlayerReport& client : *clients) {
            const char* keyless = client.is_bot ? "-" : "plain";
            lines.push_back(fmt::format(row, client.id == no_entity ? "-" : fmt::format("#{}", client.id),
                                        client.address, client.score, static_cast<int>(client.rtt_ms),
                                        static_cast<int>((status.taken_at - client.joined_at) / 60),
                                        client.key.empty() ? keyless : short_fingerprint(client.key), client.name));
        }
    }
    for (const PlayerReport& seat : status.held_seats) {
        lines.push_back(fmt::format("seat #{} is held for {:.0f} s more, for key {}, {}", seat.id,
                                    std::max(*seat.held_until - status.taken_at, 0.0), short_fingerprint(seat.key),
                                    seat.name));
    }
    return lines;
}

Lines key_command(const CommandTarget& target, Arguments& arguments) {
    if (arguments.empty()) {
        return {"the server's key is " + target.game.hold().server.options().identity.fingerprint()};
    }
    const PlayerReport player = take_player(target, arguments);
    return {player.key.empty() ? player.name + " is a plain client, and has no key"
                               : fmt::format("{}'s key is {}", player.name, player.key)};
}

Lines say_command(const CommandTarget& target, Arguments& arguments) {
    const std::string text = printable(arguments.rest(), max_chat_bytes);
    target.game.hold().server.announce(text);
    return {"said: " + text};
}

Lines map_command(const CommandTarget& target, Arguments& arguments) {
    if (arguments.empty()) {
        return {now_playing(target), "bundled maps: " + comma_separated(bundled_maps())};
    }
    Lines warnings;
    const std::string map = resolve_typed_path(arguments.word(), "", warnings);
    target.director.play(target.game, map, lower_case(arguments.phrase()), steady_now());
    return with_warnings({now_playing(target)}, warnings);
}

Lines mode_command(const CommandTarget& target, Arguments& arguments) {
    if (arguments.empty()) {
        return {now_playing(target), "modes: " + comma_separated(mode_names())};
    }
    target.director.play(target.game, "", lower_case(arguments.phrase()), steady_now());
    return {now_playing(target)};
}

Lines next_command(const CommandTarget& target, Arguments& /*arguments*/) {
    target.director.play_next(target.game, steady_now());
    return {now_playing(target)};
}

Lines restart_command(const CommandTarget& target, Arguments& /*arguments*/) {
    target.director.play(target.game, "", "", steady_now());
    return {now_playing(target)};
}

Lines settings_containing(const CommandTarget& target, const std::string& part) {
    Tuning tuning = target.game.hold().server.latest_tuning();
    Tuning coming = target.director.coming_tuning(tuning);
    const std::vector<Figure> coming_figures = figures_of(coming);
    Lines lines;
    std::vector<std::string> keys;
    for (const Figure& figure : figures_of(tuning)) {
        const Figure& next = coming_figures[keys.size()];
        if (keys.emplace_back(figure.setting.key).find(part) != std::string::npos) {
            const std::string pending =
                next.value() == figure.value() ? "" : fmt::format(", and {} from the next map", next.text());
            lines.push_back(fmt::format("{} = {}{} ({}; changes {})", figure.setting.key, figure.text(), pending,
                                        figure.allowed(), when_applied(figure.setting)));
        }
    }
    if (lines.empty()) {
        throw InputError(fmt::format("unknown setting {}{}", in_quotes(part), suggestion(part, keys)));
    }
    return lines;
}

Lines with_rotation_warnings(const CommandTarget& target, Lines lines) {
    const Lines problems = target.director.broken_entries();
    std::ranges::for_each(problems, log_warning);
    return with_warnings(std::move(lines), problems);
}

Lines set_command(const CommandTarget& target, Arguments& arguments) {
    std::string typed = lower_case(arguments.rest());
    std::ranges::replace(typed, '=', ' ');
    Arguments words(typed);
    const std::string key = words.word();
    if (words.empty()) {
        return settings_containing(target, key);
    }
    const std::string value = words.phrase();
    const Setting setting = target.director.change_setting(target.game, key + "=" + value);
    return with_rotation_warnings(target, {fmt::format("{} = {}, {}", setting.key, value, when_applied(setting))});
}

Lines unset_command(const CommandTarget& target, Arguments& arguments) {
    const std::string key = lower_case(arguments.phrase());
    const std::vector<std::string> changed = target.director.changed_keys();
    if (key != "all" && std::ranges::count(changed, key) == 0) {
        throw InputError(fmt::format("'set' has not changed {}{}", in_quotes(key), suggestion(key, changed)));
    }
    const Lines lines = target.director.restore_settings(target.game, key == "all" ? changed : Lines{key});
    return with_rotation_warnings(target, lines.empty() ? Lines{"'set' has changed nothing"} : lines);
}

Lines record_command(const CommandTarget& target, Arguments& arguments) {
    const std::string verb = lower_case(Arguments(arguments).word());
    const bool starts = verb == "start" || verb == "on";
    const bool stops = verb == "stop" || verb == "off";
    if (starts || stops || verb == "status") {
        arguments.word();
        if (!starts && !arguments.empty()) {
            throw InputError(fmt::format("usage: record {}", verb));
        }
    }
    if (stops) {
        return {"saved " + target.recording.stop()};
    }
    if (verb == "status") {
        const std::string status = target.recording.status();
        return {status.empty() ? "nothing is being recorded" : status};
    }
    Lines warnings;
    const std::string path = resolve_typed_path(arguments.word(), "", warnings);
    if (!arguments.empty()) {
        throw InputError("put a path with spaces in double quotes");
    }
    return with_warnings({"recording to " + target.recording.start(path)}, warnings);
}

Lines quit_command(const CommandTarget& target, Arguments& /*arguments*/) {
    target.quit();
    return {"stopping"};
}

Lines help_command(const CommandTarget& target, Arguments& arguments);

struct AdminCommand {
    std::string_view name;
    std::string_view usage;  ///< If it starts with a bracket, the command runs without arguments too.
    std::string_view meaning;
    Lines (*run)(const CommandTarget&, Arguments&);
    bool is_logged = true;
};

constexpr std::array admin_commands{
    AdminCommand{"status", "", "show the match and its players", status_command, false},
    AdminCommand{"key", "[NAME|#ID]", "show the whole fingerprint of the server, or of a player", key_command,
                 false},
    AdminCommand{"say", "TEXT", "send a line to everyone", say_command},
    AdminCommand{"kick", "NAME|#ID [REASON]", "drop a player", kick_command},
    AdminCommand{"ban", "NAME|#ID|ADDRESS [30m|12h|7d] [REASON]", "keep out a player, an address, a range or a key",
                 ban_command},
    AdminCommand{"bankey", "NAME|#ID [30m|12h|7d] [REASON]", "ban a player's key, and spare their address",
                 ban_key_command},
    AdminCommand{"unban", "NAME|ADDRESS|KEY", "lift a ban", unban_command},
    AdminCommand{"bans", "", "list the bans", bans_command, false},
    AdminCommand{"bots", "[add|remove|fill|skill ...]",
                 "show the bots, or: add [N], remove [N|NAME|all], fill N, skill SKILL [NAME]", bots_command},
    AdminCommand{"map", "[MAP [MODE]]", "change the map, and keep the players", map_command},
    AdminCommand{"mode", "[MODE]", "change the mode, and keep the players", mode_command},
    AdminCommand{"next", "", "start the next match of the rotation", next_command},
    AdminCommand{"restart", "", "begin this match again", restart_command},
    AdminCommand{"start", "", "end the warm-up, as if everyone were ready", start_command},
    AdminCommand{"team", "NAME|#ID TEAM", "move a player to a team, in the warm-up", team_command},
    AdminCommand{"rule", "[KEY [VALUE]]", "show or change points, time, teams, the ready check and votes",
                 rule_command},
    AdminCommand{"set", "[KEY [VALUE]]", "show or change settings", set_command},
    AdminCommand{"unset", "KEY|all", "undo what 'set' changed", unset_command},
    AdminCommand{"record", "[start|stop|FILE|FOLDER/]", "start or stop a replay", record_command},
    AdminCommand{"quit", "", "tell the players, and stop", quit_command},
    AdminCommand{"help", "[COMMAND]", "list the commands", help_command, false},
};

const AdminCommand& command_named(const std::string& name) {
    std::vector<std::string> names;
    for (const AdminCommand& command : admin_commands) {
        if (names.emplace_back(command.name) == lower_case(name)) {
            return command;
        }
    }
    throw InputError(
        fmt::format("unknown command {}{}; 'help' lists them", in_quotes(name), suggestion(name, names)));
}

Lines help_command(const CommandTarget& /*target*/, Arguments& arguments) {
    Lines lines;
    for (const AdminCommand& command : arguments.empty() ? std::span<const AdminCommand>(admin_commands)
                                                         : std::span(&command_named(arguments.word()), 1)) {
        lines.push_back(fmt::format("{:<8}{:<40}{}", command.name, command.usage, command.meaning));
    }
    return lines;
}

Lines dispatch(const CommandTarget& target, std::string_view line, const std::string& who) {
    Arguments arguments(line);
    if (arguments.empty()) {
        return {};
    }
    const std::string name = arguments.word();
    const AdminCommand& command = command_named(name);
    if (command.usage.empty() ? !arguments.empty() : arguments.empty() && !command.usage.starts_with('[')) {
        throw InputError(fmt::format("usage: {}", trimmed(fmt::format("{} {}", command.name, command.usage))));
    }
    if (command.is_logged) {
        log_info(fmt::format("{}: {}", who, trimmed(line)));
    }
    return command.run(target, arguments);
}

const Lines admins_commands{"ban",  "bots", "kick",  "mode", "next", "restart",
                            "rule", "set",  "start", "team", "unset"};

bool is_open_to_admins(std::string_view line) {
    Arguments arguments(line);
    const std::string command = lower_case(arguments.word());
    if (command == "map") {
        return arguments.empty() || std::ranges::count(bundled_maps(), arguments.word()) > 0;
    }
    return std::ranges::count(admins_commands, command) > 0;
}

}  // namespace

std::string run_command(const CommandTarget& target, std::string_view line, const std::string& who) {
    Lines lines;
    try {
        lines = dispatch(target, line, who);
    } catch (const std::exception& error) {
        lines = {fmt::format("error: {}", error.what())};
    }
    std::string reply;
    for (const std::string& each : lines) {
        reply += printable(each) + "\n";
    }
    return reply;
}

void run_admin_line(const CommandTarget& target, const ChatLine& line) {
    constexpr int most_reply_lines = 12;
    std::istringstream reply(is_open_to_admins(line.text)
                                 ? run_command(target, line.text, "admin " + line.speaker)
                                 : fmt::format("error: an admin may use {}, and map with a bundled map",
                                               comma_separated(admins_commands)));
    std::string text;
    for (int count = 0; count < most_reply_lines && std::getline(reply, text); ++count) {
        target.game.hold().server.tell(line.speaker, text);
    }
}

}  // namespace breakwater
