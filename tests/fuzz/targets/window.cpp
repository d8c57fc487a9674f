#include "tests/fuzz/targets/targets.h"

#ifdef BREAKWATER_CLIENT
#include "client/game/preferences.h"
#endif

namespace breakwater::fuzz {

std::vector<Target> window_targets() {
#ifdef BREAKWATER_CLIENT
    const auto take = [](const std::string& bytes) {
        const Preferences preferences = parse_preferences(bytes, "a.toml");
        const std::string saved = to_toml(preferences);
        insist(to_toml(read_back([&] { return parse_preferences(saved, "b.toml"); })) == saved,
               "settings and bindings read back the same");
        return true;
    };
    return {{"preferences", take,
             [] { return Seeds{to_toml(Preferences{}), "name = 'Al'\nbindings.jump = 'Wheel Up'\n"}; }}};
#else
    return {};
#endif
}

}  // namespace breakwater::fuzz
