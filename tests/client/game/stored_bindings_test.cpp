// Actions that were added after release 0.1.0 must not take a key from a bindings file of that release.
#include <gtest/gtest.h>

#include "client/game/preferences.h"
#include "shared/math/random.h"

namespace breakwater {
namespace {

Control named(std::string_view name) {
    return control_named(name).value();
}

TEST(StoredBindings, AFileOfVersionOneKeepsTheGamepadThatItLeftToTheDefaults) {
    for (const char* text : {"version = 1\nvolume = 0.5", "volume = 0.5"}) {
        const auto [first, second] = parse_preferences(text, "s.toml").input.bindings;
        EXPECT_EQ(first.action_of(named("Pad LB")), Action::crate);
        EXPECT_EQ(first.action_of(named("Pad R3")), Action::view);
        EXPECT_EQ(first.action_of(named("Pad Back+LB")), Action::block);
        EXPECT_EQ(second.action_of(named("Pad LB")), Action::crate);
        EXPECT_EQ(second.action_of(named("Pad R3")), std::nullopt) << "it changed the view, from either pad";
    }
    EXPECT_EQ(parse_preferences("version = 2", "s.toml").input.bindings[0].action_of(named("Pad LB")),
              Action::block);
}

TEST(StoredBindings, NoNewDefaultTakesAKeyThatTheFileBinds) {
    const std::vector<std::string> keys{"X", "Z", "Y", "N", "U", "1", "6",
                                        "J", ";", "P", "O", "7", "=", "Backspace"};
    const std::vector<Action> actions{Action::forward, Action::jump, Action::x, Action::use, Action::view};
    for (int seed = 0; seed < 50; ++seed) {
        Random random(seed);
        std::vector<std::pair<Action, std::string>> stored;
        std::string text = "version = 1\n[bindings]\n";
        std::vector<std::string> unused = keys;
        for (const Action action : actions) {
            const auto key = unused.begin() + random.below(static_cast<int>(unused.size()));
            text += std::string(action_name(action)) + " = '" + *key + "'\n";
            stored.emplace_back(action, *key);
            unused.erase(key);
        }
        const Preferences read = parse_preferences(text, "s.toml");
        for (const auto& [action, key] : stored) {
            EXPECT_EQ(read.input.bindings[0].action_of(named(key)), action) << text;
            EXPECT_EQ(read.input.bindings[1].action_of(named(key)), std::nullopt) << text;
        }
        EXPECT_EQ(parse_preferences(to_toml(read), "s.toml"), read) << text;
    }
}

TEST(StoredBindings, AnotherShellsDefaultsFillWhatTheTextLeavesOut) {
    Preferences defaults;
    defaults.input.bindings[0].bind(Action::moves, 0, named("H"));
    const Preferences read = parse_preferences("version = 2\ncolour = 3", "browser", defaults);
    EXPECT_EQ(read.colour, 3);
    EXPECT_EQ(read.input, defaults.input);
}

}  // namespace
}  // namespace breakwater
