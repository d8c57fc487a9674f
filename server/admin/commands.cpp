#include "server/admin/commands.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "server/admin/arguments.h"
#include "server/admin/config_file.h"
#include "server/admin/status.h"
#include "shared/os/clock.h"
#include "shared/os/endpoint.h"
#include "shared/os/log.h"
#include "shared/settings/figure.h"
#include "shared/text/input_error.h"
#include "shared/text/text.h"
#include "shared/text/version.h"

namespace breakwater {
namespace {

using Lines = std::vector<std::string>;

std::vector<PlayerReport> clients_of(const CommandTarget& target) {
    return target.game.hold().server.players();
}

PlayerReport take_player(const CommandTarget& target, Arguments& arguments) {
    const std::vector<PlayerReport> clients = clients_of(target);
    if (std::optional<PlayerReport> player = arguments.player(clients)) {
        return *player;
    }
    std::vector<std::string> names(clients.size());
    std::ranges::transform(clients, names.begin(), &PlayerReport::name);
    const std::string typed = arguments.word();
    throw InputError(
        fmt::format("no player {}{}; 'status' lists them", in_quotes(typed), suggestion(typed, names)));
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
    constexpr std::string_view row = "{:<6}{:<16}{:>6}{:>6}{:>8}  {}";
    if (!status.players.empty() || !status.spectators.empty()) {
        lines.push_back(fmt::format(row, "id", "address", "score", "ping", "minutes", "name"));
    }
    for (const auto* clients : {&status.players, &status.spectators}) {
        for (const PlayerReport& client : *clients) {
            lines.push_back(fmt::format(row, client.id == no_entity ? "-" : fmt::format("#{}", client.id),
                                        client.address, client.score, static_cast<int>(client.rtt_ms),
                                        static_cast<int>((status.taken_at - client.joined_at) / 60), client.name));
        }
    }
    return lines;
}

Lines say_command(const CommandTarget& target, Arguments& arguments) {
    const std::string text = printable(arguments.rest(), max_chat_bytes);
    target.game.hold().server.announce(text);
    return {"said: " + text};
}

Lines kick_command(const CommandTarget& target, Arguments& arguments) {
    const PlayerReport player = take_player(target, arguments);
    const std::string reason = arguments.empty() ? "" : ": " + printable(arguments.rest(), max_ban_reason_bytes);
    target.game.hold().server.kick(player.name, "you were kicked" + reason);
    return {"kicked " + player.name};
}

Lines ban_command(const CommandTarget& target, Arguments& arguments) {
    Ban ban;
    // A player may take an address for a name, and quotes then mean the player.
    const bool quotes_a_player = arguments.is_at_quote() && Arguments(arguments).player(clients_of(target));
    if (!quotes_a_player && parse_address(Arguments(arguments).word())) {
        ban.address = arguments.word();
    } else {
        const PlayerReport player = take_player(target, arguments);
        ban = {.address = player.address, .name = player.name};
    }
    const std::int64_t now = unix_time();
    if (const std::optional<std::int64_t> seconds = arguments.duration()) {
        ban.until = now + *seconds;
    }
    ban.reason = printable(arguments.rest(), max_ban_reason_bytes);
    const std::string problem = target.bans.add(ban, now);
    enforce_bans(target.game, target.bans);
    Lines lines{fmt::format("banned {}: {}", ban.address, ban.explanation(now))};
    if (!problem.empty()) {
        lines.push_back("not saved yet, so a restart would lift it: " + problem);
        log_warning(fmt::format("the ban of {} is {}", ban.address, lines.back()));
    }
    return lines;
}

Lines unban_command(const CommandTarget& target, Arguments& arguments) {
    const std::string typed = arguments.rest();
    const std::string who = typed.starts_with('"') && typed.ends_with('"') ? Arguments(typed).word() : typed;
    if (who.empty() || target.bans.remove(who, unix_time()) == 0) {
        throw InputError(fmt::format("{} is not banned; 'bans' lists who is", in_quotes(who)));
    }
    return {"unbanned " + who};
}

Lines bans_command(const CommandTarget& target, Arguments& /*arguments*/) {
    const std::int64_t now = unix_time();
    Lines lines;
    for (const Ban& ban : target.bans.in_force(now)) {
        lines.push_back(fmt::format("{:<16}{:<20} {}", ban.address, ban.name, ban.explanation(now)));
    }
    return lines.empty() ? Lines{"nobody is banned"} : lines;
}

Lines map_command(const CommandTarget& target, Arguments& arguments) {
    if (arguments.empty()) {
        return {now_playing(target), "bundled maps: " + comma_separated(bundled_maps())};
    }
    const std::string map = arguments.word();
    target.director.play(target.game, map, lower_case(arguments.rest()), steady_now());
    return {now_playing(target)};
}

Lines mode_command(const CommandTarget& target, Arguments& arguments) {
    if (arguments.empty()) {
        return {now_playing(target), "modes: " + comma_separated(mode_names())};
    }
    target.director.play(target.game, "", lower_case(arguments.rest()), steady_now());
    return {now_playing(target)};
}

Lines next_command(const CommandTarget& target, Arguments& /*arguments*/) {
    target.director.play_next(target.game, steady_now());
    return {now_playing(target)};
}

Lines settings_containing(const CommandTarget& target, const std::string& part) {
    Tuning tuning = target.game.hold().server.latest_tuning();
    Lines lines;
    std::vector<std::string> keys;
    for (const Figure& figure : figures_of(tuning)) {
        if (keys.emplace_back(figure.setting.key).find(part) != std::string::npos) {
            lines.push_back(fmt::format("{} = {} ({}; changes {})", figure.setting.key, figure.text(),
                                        figure.allowed(), when_applied(figure.setting)));
        }
    }
    if (lines.empty()) {
        throw InputError(fmt::format("unknown setting {}{}", in_quotes(part), suggestion(part, keys)));
    }
    return lines;
}

Lines set_command(const CommandTarget& target, Arguments& arguments) {
    std::string typed = lower_case(arguments.rest());
    std::ranges::replace(typed, '=', ' ');
    Arguments words(typed);
    const std::string key = words.word();
    if (words.empty()) {
        return settings_containing(target, key);
    }
    const std::string value = words.rest();
    const Setting setting = target.director.change_setting(target.game, key + "=" + value);
    return {fmt::format("{} = {}, {}", setting.key, value, when_applied(setting))};
}

Lines record_command(const CommandTarget& target, Arguments& arguments) {
    const std::string path = arguments.word();
    if (!arguments.empty()) {
        throw InputError("put a path with spaces in double quotes");
    }
    if (lower_case(path) == "stop") {
        return {"saved " + target.recording.stop()};
    }
    return {"recording to " + target.recording.start(path)};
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
    AdminCommand{"say", "TEXT", "send a line to everyone", say_command},
    AdminCommand{"kick", "NAME|#ID [REASON]", "drop a player", kick_command},
    AdminCommand{"ban", "NAME|#ID|ADDRESS [30m|12h|7d] [REASON]", "drop an address, and keep it out", ban_command},
    AdminCommand{"unban", "NAME|ADDRESS", "lift a ban", unban_command},
    AdminCommand{"bans", "", "list the bans", bans_command, false},
    AdminCommand{"map", "[MAP [MODE]]", "change the map, and keep the players", map_command},
    AdminCommand{"mode", "[MODE]", "change the mode, and keep the players", mode_command},
    AdminCommand{"next", "", "start the next match of the rotation", next_command},
    AdminCommand{"set", "[KEY [VALUE]]", "show or change settings", set_command},
    AdminCommand{"record", "[FILE|stop]", "start or stop a replay", record_command},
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
        lines.push_back(fmt::format("{:<7}{:<40}{}", command.name, command.usage, command.meaning));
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

void enforce_bans(LiveGame& game, const BanList& bans) {
    const std::vector<PlayerReport> clients = game.hold().server.players();
    for (const PlayerReport& client : clients) {
        if (const std::string reason = bans.reason_for(client.address, unix_time()); !reason.empty()) {
            game.hold().server.kick(client.name, "you are banned from this server: " + reason);
        }
    }
}

}  // namespace breakwater
