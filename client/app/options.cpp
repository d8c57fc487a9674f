#include "client/app/options.h"

#include <algorithm>

#include "client/replay/playback.h"
#include "client/ui/menu.h"
#include "shared/net/enet_transport.h"
#include "shared/net/identity.h"
#include "shared/os/files.h"
#include "shared/os/program.h"
#include "shared/text/named.h"

namespace breakwater {
namespace {

constexpr auto view_names =
    std::to_array<Named<View>>({{"first", View::first}, {"third", View::third}, {"side", View::side}});

request::Host planned_match(const ClientCommandLine& typed, const Seating& seating) {
    request::Host match = typed.match;
    match.seating = seating;
    match.map = typed.map.value_or(seating.players > 1 ? side_on_map : match.map);
    if (seating.players > 1) {
        match.rules.overrides.insert(match.rules.overrides.begin(), "game.plane=true");
    }
    match.mode = lower_case(trimmed(match.mode));
    if (const std::vector<std::string>& modes = ui::mode_choices(); std::ranges::count(modes, match.mode) == 0) {
        throw InputError("unknown mode " + in_quotes(match.mode) + suggestion(match.mode, modes) +
                         ": choose one of " + comma_separated(modes));
    }
    if (!parse_address(match.bind)) {
        throw InputError("--bind takes an IPv4 address, such as 0.0.0.0, and not " + in_quotes(match.bind));
    }
    if (!match.record.empty() && !is_folder(match.record) && file_exists(match.record)) {
        throw InputError(printable(match.record) + ": it exists already, and --record never writes over a file");
    }
    load_rules(match.rules);
    load_game_map(match.map);
    return match;
}

std::optional<UiRequest> first_request(const ClientCommandLine& typed) {
    const Seating seating{environment_variable("BREAKWATER_PASSWORD").value_or(""), typed.players, typed.spectate};
    if (typed.connect) {
        return request::Join{to_string(resolve_endpoint(*typed.connect, default_port)), seating,
                             typed.server_key ? require_fingerprint(*typed.server_key, "--server-key") : "", false};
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
