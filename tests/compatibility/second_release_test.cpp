// What release 0.2.0 added to the files. Its replay and the game's own files are tested beside those of 0.1.0.
#include <gmock/gmock.h>

#include "server/admin/bans/ban_list.h"
#include "server/admin/config/config_file.h"
#include "server/modes/best_times.h"
#include "shared/net/key_file.h"
#include "shared/world/scenery.h"
#include "tests/compatibility/kept_files.h"
#include "tests/lab/scenario/scenario.h"

namespace breakwater::testing {
namespace {

using std::tuple;
using ::testing::ElementsAre;
using ::testing::FieldsAre;

constexpr const char* throwaway_fingerprint = "bb8b25b8b27705400a61cdd9ae922183";
constexpr const char* strangers_fingerprint = "3f9a1c0e5b7d2468ace013579bdf8642";

std::string second_release_text(const std::string& name) {
    return read_file(second_release_path(name), max_toml_bytes);
}

Rules second_release_rules() {
    return load_rules({.preset = second_release_path("preset.toml"), .moves = second_release_path("moves.toml")});
}

TEST(SecondRelease, Config) {
    const Config read = parse_config(second_release_text("server.toml"), second_release_path("server.toml"));
    EXPECT_EQ(tuple(read.sealed_only, read.max_per_address, read.idle_seconds, read.neighbours),
              tuple(true, 4, 90.5, 5));
    EXPECT_THAT(read.admins, ElementsAre(throwaway_fingerprint, strangers_fingerprint));
    EXPECT_EQ(tuple(read.bots, read.extra_bots, read.bot_skill), tuple(6, 2, "hard"));
    EXPECT_EQ(tuple(read.teams, read.polo_goals, read.polo_seconds, read.race_together), tuple(true, 3, 240, true));
    EXPECT_EQ(tuple(read.ready_check, read.warmup_seconds, read.votes), tuple(true, 45, true));
    EXPECT_EQ(tuple(read.record_folder_megabytes, read.web_port, read.web_proxy), tuple(500, 8080, "127.0.0.2"));
    const RotationEntry& polo = read.rotation.at(0);
    EXPECT_EQ(tuple(polo.map, polo.mode), tuple(second_release_path("basin.map"), "polo"));
    EXPECT_THAT(polo.settings, ElementsAre("ball.bounce=0.25"));
    EXPECT_EQ(tuple(read.rotation.at(1).mode, read.rotation.at(1).minutes), tuple("race", 10));
}

TEST(SecondRelease, Preset) {
    const BallTuning ball = second_release_rules().tuning.ball;
    EXPECT_EQ(tuple(ball.diameter, ball.gravity_share, ball.max_speed, ball.bounce, ball.body_bounce),
              tuple(1.5F, 0.75F, 30, 0.5F, 0.25F));
    EXPECT_EQ(tuple(ball.air_drag, ball.roll_drag, ball.density, ball.bob_drag, ball.drift_drag),
              tuple(0.375F, 0.625F, 0.125F, 3, 1.25F));
    EXPECT_EQ(tuple(ball.wave_push, ball.shock, ball.reach), tuple(5, 2, 1));
}

TEST(SecondRelease, Moves) {
    const std::vector<Move> moves = second_release_rules().moves.moves;
    ASSERT_EQ(moves.size(), 2U);
    EXPECT_EQ(tuple(moves[0].name, moves[0].buttons, moves[0].grab),
              tuple("heave", bit(Button::block) | bit(Button::y), true));
    EXPECT_THAT(moves[0].shot, FieldsAre(15, 45));
    EXPECT_FALSE(moves[1].grab);
    EXPECT_THAT(moves[1].shot, FieldsAre(15, 20));
}

TEST(SecondRelease, Map) {
    const Level level = load_game_map(second_release_path("basin.map"))->level;
    EXPECT_EQ(tuple(level.title, level.description, level.gravity, level.warnings.size()),
              tuple("Basin", "A pitch at dusk.", 20.0F, 0U));
    EXPECT_EQ(level.ball, (Vec3{1, 0, 1}));
    EXPECT_EQ(tuple(level.goals.at(0).team, level.goals.at(0).volume.bounds()),
              tuple(1, Box{{-8, -4, 0}, {-7, 4, 4}}));
    EXPECT_EQ(tuple(level.goals.at(1).team, level.goals.at(1).volume.bounds()),
              tuple(2, Box{{4, -4, 0}, {8, 4, 4}}));
    EXPECT_EQ(tuple(spawns_for(level, 1, false).at(0).feet, spawns_for(level, 2, false).at(0).feet),
              tuple(Vec3{-2, 0, 0}, Vec3{-2, -3, 0}));
    EXPECT_EQ(level.currents.at(0).velocity, (Vec3{2, 0, 0}));
    EXPECT_THAT(level.race_line, ElementsAre(FieldsAre(Vec3{2, 0, 0}, RaceHint::Technique::run),
                                             FieldsAre(Vec3{7, 0, 0}, RaceHint::Technique::hop)));
}

TEST(SecondRelease, TheSkyOfAMap) {
    const Sky sky = load_scenery(second_release_text("basin.map"), "basin.map").sky;
    EXPECT_LT(length(sky.sun_direction - Vec3{0, 0.866F, 0.5F}), 0.001F);
    EXPECT_EQ(tuple(sky.sun_colour, sky.zenith_colour, sky.horizon_colour, sky.shade_colour),
              tuple(Vec3{1, 0, 0}, Vec3{0, 0, 1}, Vec3{1, 1, 0}, Vec3{0, 1, 1}));
    EXPECT_EQ(tuple(sky.clouds, sky.haze_range), tuple(0.75F, 100));
}

TEST(SecondRelease, Script) {
    const std::vector<ScriptLine> lines = parse_script(second_release_text("script.txt"), "script.txt").lines;
    EXPECT_EQ(tuple(lines.at(0).ticks, lines.at(0).controls.held), tuple(10, bit(Button::block)));
    EXPECT_EQ(tuple(lines.at(1).ticks, lines.at(1).controls.held), tuple(2, bit(Button::block) | bit(Button::x)));
}

TEST(SecondRelease, Scenario) {
    const lab::Scenario read = lab::load_scenario(second_release_path("scenario.toml"));
    EXPECT_EQ(tuple(read.mode, read.teams, read.neighbours), tuple("polo", true, 2));
    EXPECT_EQ(tuple(read.bots.fill, read.bots.extra, read.bots.skill), tuple(4, 1, Skill::hard));
    EXPECT_EQ(read.clients.at(0).setup.options.input_delay, 2);
    EXPECT_EQ(tuple(read.clients.at(1).behaviour, read.clients.at(1).setup.options.input_delay),
              tuple("polo", InputDelay{}));
    EXPECT_THAT(read.clients.at(1).expectations,
                ::testing::UnorderedElementsAre(FieldsAre("max_desyncs", ::testing::NotNull(), true, 0),
                                                FieldsAre("max_ball_error_m", ::testing::NotNull(), true, 5)));
    EXPECT_EQ(tuple(read.events.at(0).at, read.events.at(0).label), tuple(2, "place_ball"));
    EXPECT_EQ(tuple(read.events.at(1).at, read.events.at(1).label), tuple(3, "shove_ball"));
}

TEST(SecondRelease, Bans) {
    const BanList bans(second_release_path("bans.toml"));
    EXPECT_THAT(
        bans.in_force(0),
        ElementsAre(Ban{"127.0.0.1", "runner-1", "blocking doors", 0, throwaway_fingerprint},
                    Ban{"10.0.0.0/8", "", "a whole range", 1'799'300'680}, Ban{"192.0.2.7", "", "", 4'102'444'800},
                    Ban{"", "", "", 4'102'506'000, strangers_fingerprint}));
    EXPECT_THAT(bans.reason_for("10.1.2.3", 0), ::testing::HasSubstr("a whole range"));
    EXPECT_THAT(bans.reason_for(throwaway_fingerprint, 0), ::testing::HasSubstr("blocking doors"));
}

TEST(SecondRelease, AKey) {
    const Identity read = parse_key_file(second_release_text("throwaway.key"), "throwaway.key");
    EXPECT_EQ(read.fingerprint(), throwaway_fingerprint);
    // A second player's race times and bans follow this key, which no file holds.
    EXPECT_EQ(read.relative(1).fingerprint(), "4be340488b31ed8b61d22ae3a8a9e06f");
}

TEST(SecondRelease, BestTimesAndTheirGhostAreFoundFromTheirMapAndRules) {
    const auto map = load_game_map(second_release_path("basin.map"));
    Rules rules = second_release_rules();
    rules.tuning.move.gravity = map->level.gravity.value();
    BestTimes times(second_release_path("records"));
    times.open(map->hash, hash_of_rules(rules));
    ASSERT_TRUE(times.wait_for_disk(60));
    EXPECT_EQ(times.record(), (BestTime{"runner-1", 22, throwaway_fingerprint, {11}}));
    EXPECT_EQ(times.best_of("renamed", throwaway_fingerprint), 22);

    const std::shared_ptr<const RaceGhost> ghost = times.ghost();
    ASSERT_NE(ghost, nullptr);
    EXPECT_EQ(tuple(ghost->name, ghost->milliseconds), tuple("runner-1", 366));
    ASSERT_EQ(ghost->path.size(), 8U);
    EXPECT_LT(length(ghost->path.front().feet - Vec3{-0.4F, 0, 0}), 0.2F);
    EXPECT_LT(length(ghost->path.back().feet - Vec3{5.3F, 0, 0}), 0.2F);
}

}  // namespace
}  // namespace breakwater::testing
