#include <gmock/gmock.h>

#include <cstdlib>

#include "server/admin/config/config_file.h"
#include "server/admin/running/match_director.h"
#include "shared/text/input_error.h"
#include "tests/support/paths.h"

namespace breakwater {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

constexpr std::string_view sample_config = R"(name = "Café \"Quay\""
port = 27016
watch = true
admins = ["3F9A1C0E5B7D2468ACE013579BDF8642", "00000000000000000000000000000001"]
[move]
gravity = 12
[set]
"swim.speed" = 4
[[rotation]]
map = "pier"
mode = "brawl"
minutes = 2.5
set.game.plane = true
)";

std::string resolved(std::string_view bytes) {
    const Config config = parse_config(bytes, "server.toml");
    return describe_config(config, MatchDirector(config).common_tuning());
}

std::string refusal_of(std::string_view bytes) {
    try {
        parse_config(bytes, "server.toml");
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

TEST(Config, ReadsOptionsSettingsAndTheRotation) {
    const Config config = parse_config(sample_config, "server.toml");
    EXPECT_EQ(config.name, "Café \"Quay\"");
    EXPECT_EQ(config.port, 27016);
    EXPECT_TRUE(config.watch);
    EXPECT_EQ(config.admins.at(0), "3f9a1c0e5b7d2468ace013579bdf8642");
    EXPECT_THAT(config.file_settings, ::testing::ElementsAre("move.gravity=12", "swim.speed=4"));
    ASSERT_EQ(config.rotation.size(), 1U);
    EXPECT_EQ(config.rotation[0].minutes, 2.5);
    EXPECT_THAT(config.rotation[0].settings, ::testing::ElementsAre("game.plane=true"));
}

TEST(Config, WhatCheckConfigPrintsIsTheSameConfig) {
    EXPECT_EQ(resolved(resolved(sample_config)), resolved(sample_config));
    EXPECT_THAT(resolved(sample_config), AllOf(HasSubstr("changes live)\ngravity = 12\n"),
                                               HasSubstr("20 to 128; changes at the next map)\ntick_rate = 60\n")));
}

TEST(Config, AsWindowsEditorsSaveItReadsTheSame) {
    std::string with_crlf;
    std::string utf16 = "\xFF\xFE";
    const std::string plain = "name = \"Quay\"\n[set]\nmove.gravity = 12\n";
    for (const char letter : plain) {
        with_crlf += letter == '\n' ? "\r\n" : std::string(1, letter);
    }
    for (const char letter : with_crlf) {
        utf16 += {letter, '\0'};
    }
    EXPECT_EQ(resolved("\xEF\xBB\xBF" + with_crlf), resolved(plain));
    EXPECT_EQ(resolved(utf16), resolved(plain));
}

TEST(Config, AMistakeNamesItsLineAndWhatWouldBeRight) {
    EXPECT_THAT(refusal_of("\nmax_player = 3"), AllOf(HasSubstr("server.toml:2:"), HasSubstr("'max_players'?")));
    EXPECT_THAT(refusal_of("[move]\ngravty = 3"), AllOf(HasSubstr(":2:"), HasSubstr("'move.gravity'?")));
    EXPECT_THAT(refusal_of("port = 70000"), HasSubstr(":1: 'port' must be a whole number from 0 to 65535"));
    EXPECT_THAT(refusal_of("admins = ['3f9a1c0e']"), HasSubstr(":1: 'admins' must be whole fingerprints"));
    EXPECT_THAT(refusal_of("port = 1.5"), HasSubstr("whole number"));
    EXPECT_THAT(refusal_of("mode = 'brawll'"), HasSubstr("'brawl'?"));
    EXPECT_THAT(refusal_of("preset = 'quaker'"), HasSubstr(":1: no preset 'quaker'"));
    EXPECT_THAT(refusal_of("[[rotation]]\nmap = 'peer'"), HasSubstr(":2: no map 'peer'"));
    EXPECT_THAT(refusal_of("bind = '::'"), HasSubstr("IPv4"));
    EXPECT_THAT(refusal_of("version = 2"), HasSubstr("version"));
    EXPECT_THAT(refusal_of("map = 'pier'\n[[rotation]]\nmap = 'pier'"), HasSubstr("remove one"));
}

TEST(Config, AnOptionBelowATableIsSentBackToTheTop) {
    for (const char* table : {"[set]", "[server]", "[[rotation]]\nmap = 'pier'"}) {
        EXPECT_THAT(refusal_of(table + std::string("\nport = 1")), HasSubstr("'port' belongs at the top")) << table;
    }
}

TEST(Config, PasswordsAreNeverShown) {
    EXPECT_THAT(resolved("password = 'hunter2'\nrcon_password = 'hunter2'"), Not(HasSubstr("hunter2")));
    EXPECT_THAT(refusal_of("password = 987654"), AllOf(HasSubstr("in quotes"), Not(HasSubstr("987654"))));
    EXPECT_THAT(refusal_of("password = hunter2"), AllOf(HasSubstr(":1:"), Not(HasSubstr("hunter2"))));
    EXPECT_THAT(refusal_of("password = '" + std::string(300, 'z') + "'"),
                AllOf(HasSubstr("256"), Not(HasSubstr("zz"))));
}

TEST(Config, PathsStartFromItsFolder) {
    const Config config = parse_config("map = 'maps/own.map'\npreset = 'quake'\nstats = '/tmp/s'\ndata_dir = 'd'",
                                       "/srv/game/server.toml");
    EXPECT_EQ(config.map, "/srv/game/maps/own.map");
    EXPECT_EQ(config.preset, "quake");
    EXPECT_EQ(config.stats, "/tmp/s");
    EXPECT_EQ(config.data_path("bans.toml"), "/srv/game/d/bans.toml");
    EXPECT_THAT([] { parse_config("map = ''", testing::source_path("server.toml")); },
                ::testing::ThrowsMessage<InputError>(HasSubstr(":1: no map ''")));
}

TEST(Config, FlagsAndTheEnvironmentOverrideTheFile) {
    const testing::TemporaryFolder folder;
    const std::string file = folder.write("server.toml", "password = 'file'\n" + std::string(sample_config));
    ::setenv("BREAKWATER_PASSWORD", "environment", 1);
    const Config config = resolve_config({file, {{"port", "1"}, {"map", "ocean"}}, {"move.gravity=5"}});
    ::unsetenv("BREAKWATER_PASSWORD");
    EXPECT_EQ(config.password, "environment");
    EXPECT_EQ(config.port, 1);
    EXPECT_EQ(config.matches().front().map, "ocean");
    EXPECT_EQ(MatchDirector(config).common_tuning().move.gravity, 5);
    EXPECT_EQ(resolve_config({file, {{"mode", "race"}}}).matches().front().mode, "race");
}

TEST(Config, ARotationThatCannotMoveOnGetsAWarning) {
    const testing::TemporaryFolder folder;
    const auto warnings = [&](const std::string& first, const std::map<std::string, std::string>& flags = {}) {
        const std::string text = "rotation = [{map = 'pier'" + first + "}, {map = 'pier', minutes = 1}]";
        return resolve_config({folder.write("server.toml", text), flags}).warnings;
    };
    const auto of_the_first = ::testing::ElementsAre(HasSubstr("never moves on from its match 1"));
    EXPECT_THAT(warnings(""), of_the_first);
    EXPECT_THAT(warnings(", mode = 'race'"), of_the_first);
    EXPECT_THAT(warnings(", mode = 'brawl'", {{"mode", "race"}}), of_the_first);
    EXPECT_TRUE(warnings(", mode = 'brawl'").empty());
    EXPECT_TRUE(warnings(", minutes = 5").empty());
    EXPECT_TRUE(resolve_config({}).warnings.empty());
}

TEST(Config, TheExampleLoads) {
    MatchDirector director(resolve_config({testing::source_path("packaging/server.toml")}));
    EXPECT_EQ(director.first_match(0).map->name, "harbour");
}

}  // namespace
}  // namespace breakwater
