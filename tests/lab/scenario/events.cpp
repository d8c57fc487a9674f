#include <fmt/core.h>

#include <utility>

#include "shared/settings/setting_values.h"
#include "tests/lab/scenario/reading.h"

namespace breakwater::lab {
namespace {

constexpr double fastest_shove = 1000;  // m/s

std::function<void(VirtualMatch&)> commanding(int client, CommandKind kind, Vec3 vector) {
    return [=](VirtualMatch& match) {
        match.server().queue({.kind = kind, .player = match.client(client).id(), .vector = vector});
    };
}

/// Completes an event that happens to one client.
void read_client_action(const TomlValue& action, const Scenario& scenario, int client, ScenarioEvent& event) {
    const std::string& kind = action.key();
    event.client = client;
    if (kind == "shove") {
        event.happen = commanding(client, CommandKind::shove, action.vector(fastest_shove));
    } else if (kind == "place") {
        event.happen = commanding(client, CommandKind::place, action.vector(max_level_coordinate));
    } else if (kind == "blackout") {
        event.lasts = action.number(0, longest_scenario);
        event.happen = [client, lasts = event.lasts](VirtualMatch& match) { match.black_out(client, lasts); };
    } else if (kind == "stall") {
        event.lasts = action.number(0, longest_scenario);
        event.happen = [client, lasts = event.lasts](VirtualMatch& match) { match.stall_client(client, lasts); };
    } else if (kind == "network") {
        event.happen = [client,
                        next = read_network(action, scenario.clients[client].setup.link)](VirtualMatch& match) {
            LinkConditions& conditions = match.transport(client).conditions();
            conditions.blackouts = std::exchange(conditions, next).blackouts;
        };
    } else if (action.flag()) {
        event.happen = [client](VirtualMatch& match) { match.client(client).leave(); };
    } else {
        action.fail("leave can only be true");
    }
}

void read_ball_action(const TomlValue& action, const Scenario& scenario, ScenarioEvent& event) {
    if (!scenario.map->level.ball) {
        action.fail(action.key() + " needs a map with an item_ball");
    }
    const bool is_placing = action.key() == "place_ball";
    const Command command{.kind = is_placing ? CommandKind::place_ball : CommandKind::shove_ball,
                          .vector = action.vector(is_placing ? max_level_coordinate : fastest_shove)};
    event.happen = [command](VirtualMatch& match) { match.server().queue(command); };
}

/// Completes an event that happens to the server. `tuning` follows the changes so far.
void read_server_action(const TomlValue& action, Tuning& tuning, ScenarioEvent& event) {
    if (action.key() == "stall_server") {
        event.lasts = action.number(0, longest_scenario);
        event.happen = [lasts = event.lasts](VirtualMatch& match) { match.stall_server(lasts); };
        return;
    }
    for (const std::string& assignment : overrides_in(action)) {
        if (const Setting setting = apply_override(tuning, assignment); setting.applies != Applies::live) {
            action.fail(fmt::format("{} cannot change during a match: put it under [set]", setting.key));
        }
    }
    blaming(action, [&] { check_tuning(tuning); });
    event.happen = [tuning](VirtualMatch& match) { match.server().change_tuning(tuning); };
}

TomlValue only_action_of(const TomlValue& table) {
    table.allow_only({"at", "client", "shove", "place", "blackout", "stall", "network", "leave", "stall_server",
                      "set", "place_ball", "shove_ball"});
    std::vector<TomlValue> actions = table.table();
    std::erase_if(actions, [](const TomlValue& value) { return value.key() == "at" || value.key() == "client"; });
    if (actions.size() != 1) {
        table.fail(
            "an event needs exactly one of shove, place, blackout, stall, network, leave, stall_server, set, "
            "place_ball and shove_ball");
    }
    return actions.front();
}

}  // namespace

std::vector<ScenarioEvent> read_events(const TomlValue& list, const Scenario& scenario) {
    const auto time_of = [&](const TomlValue& table) { return table.require("at").number(0, scenario.seconds); };
    std::vector<TomlValue> tables = list.list();
    std::ranges::stable_sort(tables, {}, time_of);

    std::vector<ScenarioEvent> events;
    Tuning tuning = scenario.rules.tuning;
    for (const TomlValue& table : tables) {
        const TomlValue action = only_action_of(table);
        ScenarioEvent& event = events.emplace_back(ScenarioEvent{.at = time_of(table), .label = action.key()});
        const bool moves_ball = action.key().ends_with("_ball");
        if (action.key() != "set" && action.key() != "stall_server" && !moves_ball) {
            const auto client = table.require("client").whole_number(0, std::ssize(scenario.clients) - 1);
            read_client_action(action, scenario, static_cast<int>(client), event);
        } else if (const auto client = table.find("client")) {
            client->fail(action.key() + " happens to the server, so it takes no client");
        } else if (moves_ball) {
            read_ball_action(action, scenario, event);
        } else {
            read_server_action(action, tuning, event);
        }
    }
    return events;
}

}  // namespace breakwater::lab
