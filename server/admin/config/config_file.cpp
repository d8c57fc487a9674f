#include "server/admin/config/config_file.h"

#include <fmt/format.h>

#include <algorithm>

#include "shared/os/files.h"
#include "shared/os/program.h"
#include "shared/settings/figure.h"
#include "shared/settings/game_setup.h"
#include "shared/settings/setting_values.h"
#include "shared/settings/toml_file.h"
#include "shared/text/input_error.h"
#include "shared/text/text.h"

namespace breakwater {
namespace {

constexpr std::size_t max_rotation_entries = 256;
constexpr double max_match_minutes = 7 * 24 * 60;

const Option& option_with_key(std::string_view key) {
    return *std::ranges::find(config_options(), key, &Option::key);
}

std::string group_of(const Setting& setting) {
    const std::string key = setting.key;
    return key.substr(0, key.find('.'));
}

/// Every key of a config file that is not a group of settings.
std::vector<std::string> own_keys() {
    std::vector<std::string> keys{"version", "rotation", "set"};
    for (const Option& option : config_options()) {
        keys.push_back(option.key);
    }
    return keys;
}

/// In TOML a key belongs to the last table above it, which catches out those who add a line at the end of the file.
void refuse_stray_options(const TomlValue& table, const std::vector<std::string>& own) {
    for (const TomlValue& value : table.table()) {
        const bool is_option = std::ranges::count(config_options(), value.key(), &Option::key) > 0;
        if (is_option && std::ranges::count(own, value.key()) == 0) {
            value.fail(in_quotes(value.key()) + " belongs at the top of the file, above every [table]");
        }
    }
}

/// Reads the settings, which may be in a table for each group, as in a preset, or under [set], as in a scenario.
std::vector<std::string> read_settings(const TomlValue& top) {
    std::vector<std::string> known = own_keys();
    Tuning tuning;
    for (const Figure& figure : figures_of(tuning)) {
        known.push_back(group_of(figure.setting));
        known.emplace_back(figure.setting.key);
    }
    top.allow_only(known);
    for (const char* name : {"server", "set"}) {
        if (const auto table = top.find(name)) {
            refuse_stray_options(*table, {});
        }
    }
    std::vector<std::string> settings = overrides_in(top, own_keys());
    if (const auto table = top.find("set")) {
        std::ranges::copy(overrides_in(*table), std::back_inserter(settings));
    }
    return settings;
}

/// Reads a map or a preset: a path from the config's folder, or a name, checked now so that an error has its line.
std::string read_asset(const TomlValue& value, const std::string& file, Config& config) {
    const bool is_map = value.key() == "map";
    std::string name = value.spelling();
    std::string path = resolve_typed_path(name, file, config.warnings);
    const bool is_bundled =
        std::ranges::count(is_map ? bundled_maps() : bundled_presets(), lower_case(trimmed(name))) > 0;
    const bool is_path =
        name.find('/') != std::string::npos || file_exists(path) || file_exists(path + (is_map ? ".map" : ".toml"));
    if (is_path && !is_bundled && !name.empty()) {
        return path;
    }
    try {
        if (is_map) {
            find_map(name);
        } else {
            load_tuning({.preset = name});
        }
    } catch (const InputError& error) {
        value.fail(error.what());
    }
    return name;
}

void read_option(const Option& option, const TomlValue& value, const std::string& file, Config& config) {
    if (option.kind == Option::Kind::secret && value.kind() != TomlValue::Kind::text) {
        value.fail(in_quotes(option.key) + " must be text in quotes");
    }
    std::string typed;
    for (const TomlValue& part : option.is_list() ? value.one_or_more() : std::vector{value}) {
        typed += (typed.empty() ? "" : ",") + part.spelling();
    }
    if (option.kind == Option::Kind::path && !typed.empty()) {
        typed = resolve_typed_path(typed, file, config.warnings);
    } else if (option.kind == Option::Kind::asset) {
        typed = read_asset(value, file, config);
    }
    try {
        option.set(config, typed, in_quotes(option.key));
    } catch (const InputError& error) {
        value.fail(error.what());
    }
}

RotationEntry read_rotation_entry(const TomlValue& table, const std::string& file, Config& config) {
    const std::vector<std::string> keys{"map", "mode", "minutes", "set"};
    refuse_stray_options(table, keys);
    table.allow_only(keys);
    RotationEntry entry{.map = read_asset(table.require("map"), file, config)};
    if (const auto mode = table.find("mode")) {
        entry.mode = mode_names().at(mode->choice(mode_names()));
    }
    if (const auto minutes = table.find("minutes")) {
        entry.minutes = minutes->number(0, max_match_minutes);
    }
    if (const auto settings = table.find("set")) {
        entry.settings = overrides_in(*settings);
    }
    return entry;
}

void read_rotation(const TomlValue& top, const std::string& file, Config& config) {
    const std::vector<TomlValue> tables = top.list_at("rotation");
    if (tables.size() > max_rotation_entries) {
        top.require("rotation").fail(fmt::format("'rotation' may have {} entries at most", max_rotation_entries));
    }
    if (const auto map = top.find("map"); map && !tables.empty()) {
        map->fail("'map' and [[rotation]] both choose the first map; remove one of them");
    }
    for (const TomlValue& table : tables) {
        config.rotation.push_back(read_rotation_entry(table, file, config));
    }
}

void warn_of_endless_matches(Config& config) {
    const std::vector<RotationEntry> matches = config.matches();
    for (std::size_t index = 0; matches.size() > 1 && index < matches.size(); ++index) {
        const RotationEntry& entry = matches[index];
        if (entry.minutes == 0 && !has_winner(entry.mode, config.mode_options())) {
            config.warnings.push_back(
                fmt::format("the rotation never moves on from its match {}, on {}, as {} has no winner: give it "
                            "'minutes', or type 'next'",
                            index + 1, entry.map, entry.mode));
        }
    }
}

std::string describe_option(const Option& option, const Config& config) {
    const std::string allowed = option.allowed();
    const std::string note = fmt::format("# {}{}.\n", option.meaning, allowed.empty() ? "" : " (" + allowed + ")");
    const std::string text = option.text(config);
    if (text.empty() || option.kind == Option::Kind::secret) {
        return fmt::format("{}# {} is {}.\n", note, option.key, text.empty() ? "not set" : "set, and not shown");
    }
    if (option.key == "map" && !config.rotation.empty()) {
        return note + "# map is chosen by the rotation.\n";
    }
    if (option.is_list()) {
        const auto& words = config.*std::get<std::vector<std::string> Config::*>(option.member);
        return fmt::format("{}{} = [\"{}\"]\n", note, option.key, fmt::join(words, "\", \""));
    }
    const bool is_text = std::holds_alternative<std::string Config::*>(option.member);
    return fmt::format("{}{} = {}\n", note, option.key, is_text ? toml_string(text) : text);
}

std::string describe_rotation_entry(const RotationEntry& entry) {
    std::string text = fmt::format("\n[[rotation]]\nmap = {}\nmode = {}\nminutes = {}\n", toml_string(entry.map),
                                   toml_string(entry.mode), entry.minutes);
    Tuning tuning;
    for (const std::string& assignment : entry.settings) {
        const std::string_view key = apply_override(tuning, assignment).key;
        for (const Figure& figure : figures_of(tuning)) {
            text += key == figure.setting.key ? fmt::format("set.{} = {}\n", key, figure.text()) : "";
        }
    }
    return text;
}

std::string describe_settings(Tuning& tuning) {
    std::map<std::string, std::string> groups;
    for (const Figure& figure : figures_of(tuning)) {
        const std::string group = group_of(figure.setting);
        groups[group] += fmt::format("# {} ({}; changes {})\n{} = {}\n", figure.setting.meaning, figure.allowed(),
                                     when_applied(figure.setting),
                                     std::string_view(figure.setting.key).substr(group.size() + 1), figure.text());
    }
    std::string text;
    for (const auto& [group, lines] : groups) {
        text += fmt::format("\n[{}]\n{}", group, lines);
    }
    return text;
}

}  // namespace

Config parse_config(std::string_view bytes, const std::string& file) {
    const TomlValue top = parse_toml(bytes, file);
    top.check_version(config_version);
    Config config;
    config.file_settings = read_settings(top);
    read_rotation(top, file, config);
    for (const Option& option : config_options()) {
        if (const auto value = top.find(option.key)) {
            read_option(option, *value, file, config);
        }
    }
    return config;
}

Config resolve_config(const CommandLine& command_line) {
    const std::string& file = command_line.config_file;
    Config config = file.empty() ? Config{} : parse_config(read_file(file, max_toml_bytes), file);
    for (const auto& [variable, key] :
         {std::pair{"BREAKWATER_PASSWORD", "password"}, std::pair{"BREAKWATER_RCON_PASSWORD", "rcon_password"}}) {
        if (const std::optional<std::string> value = environment_variable(variable)) {
            option_with_key(key).set(config, *value, variable);
        }
    }
    for (const auto& [key, typed] : command_line.options) {
        const Option& option = option_with_key(key);
        const bool is_path = option.kind == Option::Kind::path || option.kind == Option::Kind::asset;
        option.set(config, is_path ? resolve_typed_path(typed, "", config.warnings) : typed, option.flag());
    }
    if (command_line.options.contains("map")) {
        config.rotation.clear();
    }
    if (command_line.options.contains("mode")) {
        std::ranges::for_each(config.rotation, [](RotationEntry& entry) { entry.mode.clear(); });
    }
    config.flag_settings = command_line.settings;
    warn_of_endless_matches(config);
    return config;
}

std::string_view when_applied(const Setting& setting) {
    return setting.applies == Applies::live ? "live" : "at the next map";
}

std::string describe_config(const Config& config, Tuning tuning) {
    std::string text = fmt::format("version = {}\n\n", config_version);
    for (const Option& option : config_options()) {
        text += describe_option(option, config);
    }
    if (!config.rotation.empty()) {
        for (const RotationEntry& entry : config.matches()) {
            text += describe_rotation_entry(entry);
        }
    }
    return text + describe_settings(tuning);
}

}  // namespace breakwater
