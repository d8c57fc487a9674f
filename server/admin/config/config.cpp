#include "server/admin/config/config.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "server/bots/crew.h"
#include "shared/net/identity.h"
#include "shared/os/endpoint.h"
#include "shared/os/files.h"
#include "shared/os/log.h"
#include "shared/text/input_error.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

// Each read_value() returns false if the option does not allow what was typed.

bool read_value(const Option& option, std::string_view typed, double& value) {
    const std::optional<double> number = parse_number(trimmed(typed));
    value = number.value_or(0);
    return number && value >= option.lowest && value <= option.highest;
}

bool read_value(const Option& option, std::string_view typed, int& value) {
    double number = 0;
    const bool valid = read_value(option, typed, number) && number == std::floor(number);
    value = valid ? static_cast<int>(number) : 0;
    return valid;
}

bool read_value(const Option& option, std::string_view typed, std::optional<int>& value) {
    return read_value(option, typed, value.emplace());
}

bool read_value(const Option& /*option*/, std::string_view typed, bool& value) {
    const std::string word = lower_case(trimmed(typed));
    value = word == "true";
    return value || word == "false";
}

bool read_value(const Option& option, std::string_view typed, std::string& value) {
    if (option.kind == Option::Kind::address || option.kind == Option::Kind::peer) {
        const std::string word = lower_case(trimmed(typed));
        value = word == "localhost" ? address_text(loopback_address) : word;
        return parse_address(value).has_value() || (value.empty() && option.kind == Option::Kind::peer);
    }
    if (!option.words.empty()) {
        value = lower_case(trimmed(typed));
        return std::ranges::find(option.words, value) != option.words.end();
    }
    value = typed;
    const auto size = static_cast<double>(value.size());
    return option.highest == 0 || (size >= option.lowest && size <= option.highest);
}

bool read_value(const Option& /*option*/, std::string_view typed, std::vector<std::string>& value) {
    std::string words(typed);
    std::ranges::replace(words, ',', ' ');
    value.clear();
    for (const std::string_view word : split_words(words)) {
        value.push_back(parse_fingerprint(word).value_or(""));
    }
    return std::ranges::count(value, "") == 0;
}

std::string value_text(const std::vector<std::string>& value) {
    return comma_separated(value);
}

std::string value_text(const std::optional<int>& value) {
    return value ? std::to_string(*value) : "";
}

template <typename Value>
std::string value_text(const Value& value) {
    return fmt::format("{}", value);
}

}  // namespace

std::string Config::data_path(std::string_view relative) const {
    return data_dir.empty() ? user_data_path(relative) : fmt::format("{}/{}", data_dir, relative);
}

std::vector<RotationEntry> Config::matches() const {
    std::vector<RotationEntry> entries = rotation.empty() ? std::vector<RotationEntry>{{.map = map}} : rotation;
    for (RotationEntry& entry : entries) {
        entry.mode = entry.mode.empty() ? mode : entry.mode;
    }
    return entries;
}

std::string Option::flag() const {
    std::string name = "--" + key;
    std::ranges::replace(name, '_', '-');
    return name;
}

std::string Option::allowed() const {
    if (kind == Kind::address) {
        return "an IPv4 address of this machine, or 0.0.0.0 for all";
    }
    if (kind == Kind::peer) {
        return "an IPv4 address";
    }
    if (!words.empty()) {
        return fmt::format("one of {}", fmt::join(words, ", "));
    }
    if (is_list()) {
        return "whole fingerprints, of 32 hexadecimal digits each";
    }
    if (is_switch()) {
        return "true or false";
    }
    if (std::holds_alternative<std::string Config::*>(member)) {
        return highest == 0 ? "" : fmt::format("text of {} to {} bytes", lowest, highest);
    }
    return fmt::format("a {}number from {} to {}", std::holds_alternative<double Config::*>(member) ? "" : "whole ",
                       lowest, highest);
}

std::string Option::text(const Config& config) const {
    return std::visit([&config](auto place) { return value_text(config.*place); }, member);
}

void Option::set(Config& config, std::string_view typed, std::string_view label) const {
    if (!std::visit([&](auto place) { return read_value(*this, typed, config.*place); }, member)) {
        const std::string given = ", not " + in_quotes(typed) + suggestion(typed, words);
        throw InputError(fmt::format("{} must be {}{}", label, allowed(), kind == Kind::secret ? "" : given));
    }
}

Endpoint endpoint_at(const std::string& bind, int port) {
    return {parse_address(bind).value_or(loopback_address), static_cast<std::uint16_t>(port)};
}

const std::vector<Option>& config_options() {
    using enum Option::Kind;
    constexpr double last_port = 65'535;
    constexpr double ten_years = 315'360'000;
    constexpr double longest_password = 256;
    // clang-format off
    static const std::vector<Option> options{
        {"name", &Config::name, "TEXT", "What server browsers show", plain, 1, 63},
        {"bind", &Config::bind, "ADDRESS", "Where to listen for players", address},
        {"port", &Config::port, "N", "The UDP port for players and queries; 0 picks a free one", plain, 0, last_port},
        {"port_fallback", &Config::port_fallback, "", "If the port is taken, try the next five, then any"},
        {"max_players", &Config::max_players, "N", "How many may play", plain, 1, max_players},
        {"max_spectators", &Config::max_spectators, "N", "How many may watch", plain, 0, 256},
        {"neighbours", &Config::neighbours, "N", "How many other players each client simulates", plain, 0,
         max_neighbours},
        {"password", &Config::password, "", "The password to join", secret, 0, longest_password},
        {"sealed_only", &Config::sealed_only, "", "Refuse plain clients, such as the load bots of release 0.1.0"},
        {"admins", &Config::admins, "KEY,...", "The fingerprints of the players who may manage the game"},
        {"max_per_address", &Config::max_per_address, "N", "How many places one address may have; 0 is any number",
            plain, 0, max_players},
        {"idle_seconds", &Config::idle_seconds, "SECONDS",
            "On a full server, a player idle for this long gives way to a newcomer; 0 never does", plain, 0, 86'400},
        {"bots", &Config::bots, "N", "Bots fill the match up to this many players, and give way to people", plain, 0,
            max_bots},
        {"extra_bots", &Config::extra_bots, "N", "This many more bots play, until people need their places", plain, 0,
            max_bots},
        {"bot_skill", &Config::bot_skill, "SKILL", "How well bots play", plain, 0, 0, skill_names()},

        {"map", &Config::map, "MAP", "A .map file, or a bundled map's name", asset},
        {"mode", &Config::mode, "MODE", "The rules of winning", plain, 0, 0, mode_names()},
        {"preset", &Config::preset, "PRESET", "A preset file, or a bundled preset's name", asset},
        {"moves", &Config::moves, "FILE", "A moves file to use in place of the bundled one", path},
        {"watch", &Config::watch, "", "Reload the map whenever its file is saved"},
        {"seed", &Config::seed, "N", "Decides all that is random in the game", plain, 0,
            std::numeric_limits<int>::max()},
        {"round_points", &Config::round_points, "N", "The points that win a round of a brawl", rule, 1, 1000},
        {"round_seconds", &Config::round_seconds, "N", "The longest round of a brawl", rule, 10, 3600},
        {"match_rounds", &Config::match_rounds, "N", "The rounds that win a brawl", rule, 1, 100},
        {"teams", &Config::teams, "", "Fight a brawl in two teams", rule},
        {"polo_goals", &Config::polo_goals, "N", "The goals that win at water polo", rule, 1, 1000},
        {"polo_seconds", &Config::polo_seconds, "N", "How long water polo lasts, unless it is a tie", rule, 10, 3600},
        {"race_together", &Config::race_together, "", "Give a race one start for everyone, and a winner", rule},
        {"ready_check", &Config::ready_check, "", "Warm up until every player is ready", rule},
        {"warmup_seconds", &Config::warmup_seconds, "N", "The longest that a ready check waits; 0 is for ever", rule,
            0, 3600},
        {"votes", &Config::votes, "", "After each result, let everyone vote on what is played next", rule},

        {"data_dir", &Config::data_dir, "FOLDER",
            "Holds the key, bans, race records and replays; unset, it is ~/.local/share/breakwater", path},
        {"record", &Config::record, "FILE", "Record a replay to this new file, or into this folder", path},
        {"record_megabytes", &Config::record_megabytes, "N",
            "The size at which a replay stops; in a folder, another begins", plain, 1, 65'536},
        {"record_folder_megabytes", &Config::record_folder_megabytes, "N",
            "Delete the oldest replays of the folder being recorded into, past this size; 0 deletes none", plain, 0,
            16'777'216},
        {"stats", &Config::stats, "FILE", "Write tick times and players' figures here at exit, as JSON", path},
        {"duration", &Config::duration, "SECONDS", "Stop after this long; 0 never does", plain, 0, ten_years},
        {"exit_when_empty", &Config::exit_when_empty, "SECONDS",
            "Stop this long after the last player left; 0 never does", plain, 0, ten_years},

        {"rcon_password", &Config::rcon_password, "", "The password for RCON, which turns it on", secret, 0, longest_password},
        {"rcon_bind", &Config::rcon_bind, "ADDRESS", "Where to listen for RCON", address},
        {"rcon_port", &Config::rcon_port, "N", "The TCP port for RCON; unset, it has the game's number", plain, 0,
            last_port},
        {"metrics_bind", &Config::metrics_bind, "ADDRESS", "Where to serve metrics", address},
        {"metrics_port", &Config::metrics_port, "N", "Serve /metrics and /health on this TCP port", plain, 0,
            last_port},
        {"web_port", &Config::web_port, "N", "Serve the game to browsers on this TCP port; 0 picks a free one", plain,
            0, last_port},
        {"web_proxy", &Config::web_proxy, "ADDRESS", "The one proxy whose X-Forwarded-For is believed", peer},

        {"log_level", &Config::log_level, "LEVEL", "The lowest level that is logged", plain, 0, 0,
            {log_level_names.begin(), log_level_names.end()}},
        {"log_format", &Config::log_format, "FORMAT", "How the log's lines are written", plain, 0, 0, {"text", "json"}},
        {"log_file", &Config::log_file, "FILE", "Log to this file as well as to standard error", path},
        {"log_megabytes", &Config::log_megabytes, "N", "The size at which the log file is rotated", plain, 1, 4096},
        {"log_old_files", &Config::log_old_files, "N", "How many rotated log files are kept", plain, 0, 100},
    };
    // clang-format on
    return options;
}

}  // namespace breakwater
