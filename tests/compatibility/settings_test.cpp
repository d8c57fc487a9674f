#ifdef BREAKWATER_CLIENT
#include <gmock/gmock.h>

#include "client/app/known_servers.h"
#include "client/ui/preferences_file.h"
#include "tests/compatibility/kept_files.h"

namespace breakwater::testing {
namespace {

TEST(FirstRelease, TheGamesSettings) {
    const Preferences read = read_preferences(kept_path("settings.toml"));
    EXPECT_EQ(std::tuple(read.name, read.last_address, read.show_hint),
              std::tuple("Zoë", "192.0.2.7:27016", false));
    EXPECT_EQ(std::tuple(read.input.sensitivity, read.input.pad_sensitivity, read.input.invert),
              std::tuple(2.5F, 0.75F, true));
    EXPECT_EQ(std::tuple(read.field_of_view, read.volume, read.quality), std::tuple(115.0F, 0.5F, Quality::medium));
    EXPECT_EQ(std::tuple(read.fullscreen, read.vsync, read.frame_cap, read.width, read.height),
              std::tuple(true, false, 144, 1600, 900));
}

/// Each action's controls, in the order of the file.
std::string controls_of(const Bindings& bindings, std::initializer_list<Action> actions) {
    std::string text;
    for (const Action action : actions) {
        for (int slot = 0; slot < Bindings::slot_count; ++slot) {
            const Control control = bindings.control(action, slot);
            text += control.is_set() ? control_name(control) + " " : "";
        }
        text += "| ";
    }
    return text;
}

TEST(FirstRelease, Bindings) {
    using enum Action;
    const auto [first, second] = read_preferences(kept_path("settings.toml")).input.bindings;
    EXPECT_EQ(controls_of(first, {forward, back, left, right, jump, crouch}),
              "I Up Pad Up | K Pad Down | J Pad Left | L Pad Right | Space Wheel Up Pad A | Left Ctrl Pad B | ");
    EXPECT_EQ(controls_of(first, {x, y, a, b, use, crate}),
              "Mouse Left Pad X | Mouse Right Pad Y | Mouse Middle Pad LT | Wheel Down Pad RT | Right Shift Pad LB "
              "| \\ Pad RB | ");
    EXPECT_EQ(controls_of(first, {chat, scoreboard, view, moves, net_graph, screenshot}),
              "Return | Tab Pad Back | F5 Pad L3 | F6 Pad R3 | | F9 | ");
    EXPECT_EQ(controls_of(second, {forward, back, left, right, jump, crouch}),
              "Keypad 8 Pad Up | Keypad 5 Pad Down | Keypad 4 Pad Left | Keypad 6 Pad Right | Keypad 0 Pad RT | "
              "Keypad 1 Pad LT | ");
    EXPECT_EQ(controls_of(second, {x, y, a, b, use, crate}),
              "1 Pad X | 2 Pad Y | 3 Pad A | 4 Pad B | , Pad RB | . Pad LB | ");
}

TEST(SecondRelease, TheGamesSettingsAndBindings) {
    const Preferences read = read_preferences(second_release_path("settings.toml"));
    EXPECT_EQ(std::tuple(read.name, read.colour, read.input.one_key_specials, read.input_delay),
              std::tuple("Zoë", 7, true, 3));
    using enum Action;
    const auto [first, second] = read.input.bindings;
    EXPECT_EQ(controls_of(first, {crate, block, grab, view}),
              "C Pad Back+LB | Mouse 5 Pad LB | H Pad Back+B | F2 Pad Back+R3 | ");
    EXPECT_EQ(controls_of(first, {number_1, number_2, number_3, number_4, number_5, number_6}),
              "F5 | 2 | 3 | 4 | 5 | F6 | ");
    EXPECT_EQ(controls_of(first, {ready, choose, restart, team_chat}), "I Pad Back+RB | M | Delete | | ");
    EXPECT_EQ(controls_of(second, {block, grab, number_1, ready, choose, restart}),
              "Keypad 7 | Keypad 8 | 7 | Keypad 9 | O Pad Back+X | ] Pad Back+Y | ");
}

TEST(SecondRelease, KnownServers) {
    const KnownServers servers(second_release_path("known_servers.toml"));
    EXPECT_EQ(servers.key_of("127.0.0.1:27016"), "a408606e55e49eec5511b2bc15e2245d");
}

TEST(NewerRelease, TheGamesSettingsAreRefusedByTheirVersion) {
    const TemporaryFolder folder;
    EXPECT_THAT(PreferencesFile(folder.write("settings.toml", newer_text("settings.toml"))).problem(),
                ::testing::HasSubstr("of version 999"));
}

}  // namespace
}  // namespace breakwater::testing
#endif
