#include "tests/lab/scenario/scenario.h"

#include <fmt/core.h>

#include "server/modes/modes.h"
#include "shared/brains/brains.h"
#include "shared/os/files.h"
#include "shared/settings/setting_values.h"
#include "shared/text/text.h"
#include "tests/lab/scenario/reading.h"

namespace breakwater::lab {
namespace {

constexpr std::int64_t largest_whole_number = std::int64_t{1} << 50U;

std::string bundled_or_beside(const std::string& name, const std::vector<std::string>& bundled,
                              const std::string& path) {
    return std::ranges::count(bundled, lower_case(trimmed(name))) > 0 ? name : path_beside(path, name);
}

Rules read_rules(const TomlValue& file, const std::string& path, const Scenario& scenario) {
    RuleChoices choices{.map_gravity = scenario.map->level.gravity, .mode = scenario.mode};
    if (const auto preset = file.find("preset")) {
        choices.preset = bundled_or_beside(preset->text(), bundled_presets(), path);
        blaming(*preset, [&] { return load_tuning(choices); });
    }
    const auto moves = file.find("moves");
    if (moves) {
        choices.moves = path_beside(path, moves->text());
    }
    Rules rules = blaming(moves.value_or(file), [&] { return load_rules(choices); });
    if (const auto settings = file.find("set")) {
        read_tuning_change(*settings, rules.tuning)(rules.tuning);
    }
    return rules;
}

std::shared_ptr<const GameMap> read_map(const TomlValue& file, const std::string& path) {
    const auto map = file.find("map");
    if (!map) {
        return load_game_map("harbour");
    }
    const std::string place = bundled_or_beside(map->text(), bundled_maps(), path);
    return blaming(*map, [&] { return load_game_map(place); });
}

/// Needs the scenario's map.
void read_mode(const TomlValue& file, Scenario& scenario) {
    if (const auto mode = file.find("mode")) {
        const std::vector<std::string> names = mode_names();
        scenario.mode = names[mode->choice(names)];
        blaming(*mode, [&] { check_map_for_mode(scenario.mode, *scenario.map); });
    }
    if (const auto teams = file.find("teams")) {
        scenario.teams = teams->flag();
        if (scenario.teams && scenario.mode != "brawl" && scenario.mode != "polo") {
            teams->fail(fmt::format("teams play brawl or polo, not {}", scenario.mode));
        }
    }
}

BotOptions read_bots(const TomlValue& file) {
    BotOptions bots;
    if (const auto fill = file.find("bots")) {
        bots.fill = static_cast<int>(fill->whole_number(0, max_bots));
    }
    if (const auto extra = file.find("extra_bots")) {
        bots.extra = static_cast<int>(extra->whole_number(0, max_bots));
    }
    if (const auto skill = file.find("bot_skill")) {
        bots.skill = static_cast<Skill>(skill->choice(skill_names()));
    }
    return bots;
}

void read_controller(const TomlValue& table, const std::string& path, ScenarioClient& client) {
    if (const auto script = table.find("script")) {
        const std::string file = path_beside(path, script->text());
        client.script = blaming(*script, [&] { return parse_script(read_file(file, max_script_bytes), file); });
    }
    if (const auto behaviour = table.find("behaviour")) {
        if (client.script) {
            behaviour->fail("a client has a script or a behaviour, not both");
        }
        const std::vector<std::string> names = behaviour_names();
        client.behaviour = names[behaviour->choice(names)];
    }
}

/// `client` holds the scenario's defaults for every client, which `table` then changes.
ScenarioClient read_client(const TomlValue& table, const std::string& path, const Scenario& scenario,
                           ScenarioClient client) {
    table.allow_only({"at", "script", "behaviour", "join_at", "clock_drift", "download_map", "input_delay", "set",
                      "network", "expect"});
    read_controller(table, path, client);
    ClientSetup& setup = client.setup;
    if (const auto at = table.find("at")) {
        setup.at = at->vector(max_level_coordinate);
    }
    if (const auto join_at = table.find("join_at")) {
        setup.join_at = join_at->number(0, scenario.seconds);
    }
    if (const auto drift = table.find("clock_drift")) {
        setup.clock_rate += drift->number(-0.5, 1);
    }
    if (const auto download = table.find("download_map")) {
        setup.has_map = !download->flag();
    }
    if (const auto delay = table.find("input_delay")) {
        setup.options.input_delay = read_input_delay(*delay);
    }
    if (const auto settings = table.find("set")) {
        setup.options.distort_tuning = read_tuning_change(*settings, scenario.rules.tuning);
    }
    if (const auto network = table.find("network")) {
        setup.link = read_network(*network, setup.link);
    }
    if (const auto expect = table.find("expect")) {
        read_expectations(*expect, client.expectations);
    }
    return client;
}

void read_clients(const TomlValue& file, const std::string& path, Scenario& scenario) {
    ScenarioClient common;
    if (const auto network = file.find("network")) {
        common.setup.link = read_network(*network, {});
    }
    if (const auto expect = file.find("expect")) {
        read_expectations(*expect, common.expectations);
    }
    const auto clients = file.find("client");
    if (!clients || clients->list().empty() || clients->list().size() > max_players) {
        clients.value_or(file).fail(fmt::format("a scenario needs from 1 to {} of [[client]]", max_players));
    }
    for (const TomlValue& table : clients->list()) {
        scenario.clients.push_back(read_client(table, path, scenario, common));
    }
}

}  // namespace

LinkConditions read_network(const TomlValue& network, LinkConditions conditions) {
    const bool is_name = network.kind() == TomlValue::Kind::text;
    if (const auto profile = is_name ? network : network.find("profile")) {
        const std::string& name = profile->text();
        conditions = blaming(*profile, [&] { return link_profile(name); });
    }
    if (is_name) {
        return conditions;
    }
    std::vector<std::string> keys{"profile"};
    for (const LinkFigure& figure : link_figures()) {
        keys.emplace_back(figure.key);
        if (const auto value = network.find(figure.key)) {
            conditions.*figure.member = value->number(0, figure.highest);
        }
    }
    network.allow_only(keys);
    return conditions;
}

std::function<void(Tuning&)> read_tuning_change(const TomlValue& settings, const Tuning& base) {
    auto change = [overrides = overrides_in(settings)](Tuning& tuning) {
        for (const std::string& assignment : overrides) {
            apply_override(tuning, assignment);
        }
    };
    Tuning changed = base;
    change(changed);
    blaming(settings, [&] { check_tuning(changed); });
    return change;
}

Scenario scenario_from(const TomlValue& file, const std::string& path) {
    file.check_version(scenario_version);
    file.allow_only({"version", "description", "map", "preset", "moves", "mode", "teams", "seconds", "seed",
                     "first_tick", "neighbours", "bots", "extra_bots", "bot_skill", "set", "network", "client",
                     "event", "expect"});
    Scenario scenario{.name = printable(path), .seconds = file.require("seconds").number(0.1, longest_scenario)};
    if (const auto description = file.find("description")) {
        scenario.description = printable(description->text());
    }
    if (const auto seed = file.find("seed")) {
        scenario.seed = seed->whole_number(0, largest_whole_number);
    }
    if (const auto first_tick = file.find("first_tick")) {
        scenario.first_tick = first_tick->whole_number(0, largest_whole_number);
    }
    if (const auto neighbours = file.find("neighbours")) {
        scenario.neighbours = static_cast<int>(neighbours->whole_number(0, max_neighbours));
    }
    scenario.bots = read_bots(file);
    scenario.map = read_map(file, path);
    read_mode(file, scenario);
    scenario.rules = read_rules(file, path, scenario);
    read_clients(file, path, scenario);
    if (const auto events = file.find("event")) {
        scenario.events = read_events(*events, scenario);
    }
    return scenario;
}

Scenario load_scenario(const std::string& path) {
    return scenario_from(read_toml(path), path);
}

}  // namespace breakwater::lab
