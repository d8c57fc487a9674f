#include "client/app/options.h"

#include <algorithm>

#include "client/replay/playback.h"
#include "client/ui/match_choice.h"
#include "shared/net/enet_transport.h"
#include "shared/net/identity.h"
#include "shared/os/files.h"
#include "shared/os/program.h"
#include "shared/text/named.h"

namespace breakwater {
namespace {

constexpr auto view_names =
    std::to_array<Named<View>>({{"first", View::first}, {"third", View::third}, {"side", View::side}});

std::string checked_mode(const std::string& typed) {
    std::string mode = lower_case(trimmed(typed));
    if (find_mode_card(mode) != nullptr) {
        return mode;
    }
    std::vector<std::string> modes;
    for (const ModeCard& card : mode_cards()) {
        modes.emplace_back(card.name);
    }
    throw InputError("unknown mode " + in_quotes(mode) + suggestion(mode, modes) + ": choose one of " +
                     comma_separated(modes));
}

/// The usual 2D or 3D map, unless it does not suit the mode and the catalogue has one that does.
std::string default_map(const std::string& mode, bool is_side_on) {
    const std::string usual = is_side_on ? "pier" : request::Host{}.map;
    std::vector<MapCard> suited = listed_map_cards();
    std::erase_if(suited, [&](const MapCard& map) { return !map.suits(mode) || map.is_side_on != is_side_on; });
    return suited.empty() || std::ranges::count(suited, usual, &MapCard::name) > 0 ? usual : suited.front().name;
}

request::Host planned_match(const ClientCommandLine& typed, const Seating& seating) {
    const bool is_side_on = seating.players > 1;
    request::Host match = typed.match;
    match.seating = seating;
    match.mode = checked_mode(match.mode);
    match.map = typed.map ? *typed.map : default_map(match.mode, is_side_on);
    if (is_side_on) {
        match.rules.overrides.insert(match.rules.overrides.begin(), "game.plane=true");
    }
    match.waits_for_people = !typed.script;
    match.bots = typed.bots.value_or(0);
    match.bot_skill = skill_named(typed.bot_skill);
    if (match.mode == "polo" && !typed.bots) {
        match.bots_fill = ui::usual_players(match.mode, is_side_on || defaults_to_2d(match.map));
    }
    if (!parse_address(match.bind)) {
        throw InputError("--bind takes an IPv4 address, such as 0.0.0.0, and not " + in_quotes(match.bind));
    }
    if (!match.record.empty() && !is_folder(match.record) && file_exists(match.record)) {
        throw InputError(printable(match.record) + ": it exists already, and --record never writes over a file");
    }
    load_rules(match.rules);
    const std::shared_ptr<const GameMap> map = load_game_map(match.map);
    if (const std::optional<std::string> lack = lack_for_mode(match.mode, map->level);
        lack && match.mode == "polo") {
        throw InputError(in_quotes(map->name) + " cannot be played as polo, as it lacks " + *lack);
    }
    return match;
}

std::optional<UiRequest> first_request(const ClientCommandLine& typed) {
    const Seating seating{environment_variable("BREAKWATER_PASSWORD").value_or(""), typed.players, typed.spectate};
    if (typed.connect) {
        return request::JoinServer{to_string(resolve_endpoint(*typed.connect, default_port)), seating,
                                   typed.server_key ? require_fingerprint(*typed.server_key, "--server-key") : "",
                                   false};
    }
    if (typed.replay) {
        const Playback checked(*typed.replay);
        return request::Watch{*typed.replay};
    }
    if (typed.host) {
        return planned_match(typed, seating);
    }
    if (typed.script || typed.spectate || typed.players > 1) {
        throw InputError("--script, --spectate and --players need a game: add --host or --connect HOST");
    }
    return std::nullopt;
}

}  // namespace

Launch plan_launch(const ClientCommandLine& typed) {
    Launch launch{.name = typed.name,
                  .settings_path = typed.settings,
                  .screenshot_path = typed.screenshot,
                  .switches = {.view = pick_named(view_names, typed.view, "view")}};
    if (!typed.net.empty()) {
        launch.switches.link = parse_link_conditions(typed.net);
    }
    if (typed.input_delay) {
        launch.switches.input_delay = parse_input_delay(*typed.input_delay, "--input-delay");
        launch.has_own_input_delay = true;
    }
    if (typed.script) {
        launch.script = parse_script(read_file(*typed.script, max_script_bytes), *typed.script);
    }
    if (!typed.screenshot.empty()) {
        check_writable(typed.screenshot);
    }
    launch.first = first_request(typed);
    return launch;
}

}  // namespace breakwater
