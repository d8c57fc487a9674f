#include <gmock/gmock.h>

#include "client/ui/preferences_file.h"
#include "shared/os/files.h"
#include "shared/text/input_error.h"
#include "tests/support/paths.h"

namespace breakwater::testing {
namespace {

using ::testing::HasSubstr;

Preferences unusual_preferences() {
    Preferences preferences{.name = R"(Zoë "z" \o/)", .field_of_view = 115, .quality = Quality::high};
    preferences.input.sensitivity = static_cast<float>(sensitivity_range.lowest);
    preferences.input.bindings[0].bind(Action::jump, 1, *control_named("F"));
    preferences.input.bindings[1].bind(Action::use, 0, *control_named("\\"));
    preferences.input_delay = 3;
    preferences.colour = 7;
    preferences.input.one_key_specials = true;
    return preferences;
}

TEST(Preferences, WhatIsSavedIsReadBack) {
    const TemporaryFolder folder;
    const std::string path = folder.path("new/settings.toml");
    PreferencesFile(path).save(unusual_preferences());
    EXPECT_EQ(PreferencesFile(path).saved(), unusual_preferences());
}

TEST(Preferences, AFileAsPeopleWriteItReadsTheSame) {
    const Preferences read = parse_preferences(
        "\xEF\xBB\xBFQuality = 'LOW'\r\n\r\n[Bindings]\r\njump = 'w'\r\ncrate = ['mouse4', 'pad a']\r\n", "s.toml");
    EXPECT_EQ(read.quality, Quality::low);
    EXPECT_EQ(read.input.bindings[0].action_of(*control_named("W")), Action::jump);
    EXPECT_EQ(read.input.bindings[0].action_of(*control_named("Pad A")), Action::crate);
    EXPECT_EQ(read.input.bindings[0].action_of(*control_named("Space")), std::nullopt);
}

TEST(Preferences, EachMistakeNamesItsLineAndCause) {
    for (const auto& [text, cause] : {std::pair{"\nvolum = 1", "volume"},
                                      {"\nvolume = 80", "volume"},
                                      {"\ncolour = 13", "colour"},
                                      {"\ninput_delay = 11", "input_delay"},
                                      {"\ninput_delay = 'none'", "must be auto"},
                                      {"\nversion = 3", "version"},
                                      {"\nname = 'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa'", "32 at most"},
                                      {"[bindings]\njump = 'Spcae'", "'Spcae' is no key"},
                                      {"[bindings]\njump = ['A', 'B', 'C']", "two keys"},
                                      {"bindings.x = 'J'\nbindings.y = 'j'", "already bound to x"},
                                      {"[second_player_bindings]\nchat = 'Y'", "chat"}}) {
        EXPECT_THAT(
            [bytes = text] { parse_preferences(bytes, "s.toml"); },
            ::testing::ThrowsMessage<InputError>(::testing::AllOf(HasSubstr("s.toml:2:"), HasSubstr(cause))));
    }
}

TEST(Preferences, AFileThatCannotBeReadIsNeverWrittenOver) {
    for (const char* text : {"volume = ", "version = 3\nnovelty = 1\n"}) {
        const TemporaryFolder folder;
        const std::string path = folder.write("settings.toml", text);
        {
            PreferencesFile file(path);
            EXPECT_THAT(file.problem(), HasSubstr(path));
            EXPECT_EQ(file.saved(), Preferences{});
            file.save(unusual_preferences());
        }
        EXPECT_EQ(read_file(path, 1000), text);
    }
}

TEST(Preferences, ChangesAreSavedOnceABadFileIsMended) {
    const TemporaryFolder folder;
    PreferencesFile file(folder.write("settings.toml", "volume = "));
    const std::string path = folder.write("settings.toml", "version = 2\nname = 'Al'");
    Preferences quiet;
    quiet.volume = 0;
    file.save(quiet);
    ASSERT_TRUE(file.wait_for_disk(20));
    quiet.name = "Al";
    EXPECT_EQ(read_preferences(path), quiet);
    EXPECT_EQ(file.problem(), "");
}

TEST(Preferences, TwoWindowsKeepEachOthersChanges) {
    const TemporaryFolder folder;
    const std::string path = folder.path("settings.toml");
    {
        PreferencesFile window(path);
        PreferencesFile(path).save(unusual_preferences());
        window.save({.volume = 0.25F});
    }
    Preferences both = unusual_preferences();
    both.volume = 0.25F;
    EXPECT_EQ(read_preferences(path), both);
}

TEST(Preferences, AFailedSaveIsReportedAndTriedAgainThoughNothingHasChanged) {
    const TemporaryFolder folder;
    const std::string obstacle = folder.write("config", "a file where the folder should be");
    PreferencesFile file(obstacle + "/settings.toml");
    file.save(unusual_preferences());
    ASSERT_TRUE(file.wait_for_disk(60));
    EXPECT_THAT(file.problem(), HasSubstr("not saved yet"));
    remove_file(obstacle);
    file.save(unusual_preferences());
    ASSERT_TRUE(file.wait_for_disk(60));
    EXPECT_EQ(read_preferences(obstacle + "/settings.toml"), unusual_preferences());
    EXPECT_EQ(file.problem(), "");
}

TEST(Preferences, AFileThatWasSpoiltWhileTheGameRanIsNeverWrittenOver) {
    const TemporaryFolder folder;
    {
        PreferencesFile file(folder.path("settings.toml"));
        folder.write("settings.toml", "volume = ");
        file.save(unusual_preferences());
    }
    EXPECT_EQ(read_file(folder.path("settings.toml"), 1000), "volume = ");
}

}  // namespace
}  // namespace breakwater::testing
