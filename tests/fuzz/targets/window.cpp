// The files that the windowed client reads.
#include "tests/fuzz/targets/targets.h"

#ifdef BREAKWATER_CLIENT
#include "client/app/known_servers.h"
#include "client/game/preferences.h"
#include "shared/os/files.h"
#include "shared/settings/catalogue.h"
#include "shared/settings/toml_file.h"
#include "tests/fuzz/targets/small_game.h"

namespace breakwater::fuzz {
namespace {

bool take_preferences(const std::string& bytes) {
    const std::string saved = to_toml(parse_preferences(bytes, "a.toml"));
    insist(to_toml(read_back([&] { return parse_preferences(saved, "b.toml"); })) == saved,
           "settings and bindings read back the same");
    return true;
}

/// The list of known servers, or else the catalogue of maps.
bool take_list(const std::string& bytes) {
    const KnownServers servers(scratch_folder().write("known_servers.toml", bytes));
    const std::string key = servers.key_of("10.0.0.1:27015");
    if (key.empty()) {
        return !parse_catalogue(bytes, "a.toml").empty();
    }
    servers.remember("10.0.0.2:27015", key);
    insist(servers.key_of("10.0.0.2:27015") == key, "a list that can be read can be added to");
    return true;
}

Seeds list_seeds() {
    return {"version = 1\n[[server]]\naddress = '10.0.0.1:27015'\nkey = '" + std::string(32, 'a') + "'\n",
            read_file(asset_path("catalogue.toml"), max_toml_bytes)};
}

}  // namespace

std::vector<Target> window_targets() {
    return {{"preferences", take_preferences,
             [] { return Seeds{to_toml(Preferences{}), "name = 'Al'\nbindings.jump = 'Wheel Up'\n"}; }},
            {"lists", take_list, list_seeds}};
}

}  // namespace breakwater::fuzz
#else
std::vector<breakwater::fuzz::Target> breakwater::fuzz::window_targets() {
    return {};
}
#endif
