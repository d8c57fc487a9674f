// The text files of the first release. Nothing here depends on how the game plays, or on its list of settings.
#include <gmock/gmock.h>

#include <sstream>

#include "server/admin/bans/ban_list.h"
#include "server/admin/config/config_file.h"
#include "server/modes/best_times.h"
#include "shared/settings/move_file.h"
#include "shared/settings/setting_values.h"
#include "shared/text/input_error.h"
#include "tests/compatibility/kept_files.h"
#include "tests/lab/scenario/scenario.h"

namespace breakwater::testing {
namespace {

using std::tuple;
using ::testing::ElementsAre;
using ::testing::FieldsAre;
using ::testing::Optional;

const std::string course_file = "records/6d7139767188e023-71eaf2d5002c4edf.toml";

Rules kept_rules() {
    return load_rules({.preset = kept_path("preset.toml"), .moves = kept_path("moves.toml")});
}

TEST(FirstRelease, Config) {
    const Config read = parse_config(kept_text("server.toml"), kept_path("server.toml"));
    EXPECT_EQ(tuple(read.name, read.bind, read.port, read.port_fallback, read.max_players, read.max_spectators,
                    read.password),
              tuple("Friday night", "127.0.0.1", 27017, true, 12, 3, "to join"));
    EXPECT_EQ(tuple(read.preset, read.moves), tuple(kept_path("preset.toml"), kept_path("moves.toml")));
    EXPECT_EQ(tuple(read.watch, read.seed, read.round_points, read.round_seconds, read.match_rounds),
              tuple(true, 99, 7, 90, 3));
    EXPECT_EQ(
        tuple(read.data_dir, read.record, read.record_megabytes, read.stats, read.duration, read.exit_when_empty),
        tuple("/srv/breakwater", "/srv/replays/", 200, "/srv/stats.json", 7200, 45.5));
    EXPECT_EQ(tuple(read.rcon_password, read.rcon_bind, read.rcon_port, read.metrics_bind, read.metrics_port),
              tuple("to rule", "127.0.0.2", 27100, "127.0.0.3", 9100));
    EXPECT_EQ(tuple(read.log_level, read.log_format, read.log_file, read.log_megabytes, read.log_old_files),
              tuple("warning", "json", "/srv/server.log", 20, 2));
    EXPECT_THAT(read.file_settings, ElementsAre("swim.speed=6", "move.gravity=18"));
    EXPECT_THAT(
        read.matches(),
        ElementsAre(
            FieldsAre(kept_path("slipway.map"), "race", 20, ElementsAre(), false, ::testing::Eq(std::nullopt)),
            FieldsAre("pier", "brawl", 0, ElementsAre("game.plane=true"), false, ::testing::Eq(std::nullopt))));
}

TEST(FirstRelease, Preset) {
    std::map<std::string, double> read;
    for (const SettingValue& setting : values_of(kept_rules().tuning)) {
        read[setting.key] = setting.value;
    }
    int count = 0;
    std::istringstream lines(kept_text("preset.toml").substr(kept_text("preset.toml").find("\n\n")));
    for (std::string key, equals, value; lines >> key >> equals >> value; ++count) {
        const float written = value == "true" ? 1 : value == "false" ? 0 : std::stof(value);
        EXPECT_EQ(read.at(key), written) << key;
    }
    EXPECT_EQ(count, 65);
}

TEST(FirstRelease, Moves) {
    const std::vector<Move> moves = kept_rules().moves.moves;
    ASSERT_EQ(moves.size(), 2U);
    const Move& surge = moves[0];
    EXPECT_EQ(tuple(surge.name, surge.description, surge.charge, surge.motion),
              tuple("surge", "Uses every key.", 30, std::vector{6, 5, 6}));
    EXPECT_EQ(tuple(surge.buttons, surge.chord), tuple(bit(Button::x) | bit(Button::y), true));
    EXPECT_EQ(surge.from, posture_standing | posture_crouching | posture_air | posture_swimming);
    EXPECT_EQ(tuple(surge.startup, surge.active, surge.recovery, surge.damage, surge.stun), tuple(5, 2, 9, 11, 21));
    EXPECT_TRUE(surge.until_landing && surge.outward && surge.low && surge.knockdown);
    EXPECT_EQ(tuple(surge.steer, surge.lunge.forward, surge.lunge.up, surge.knockback.forward, surge.knockback.up),
              tuple(0.25F, 3, 4, 6, 7));
    EXPECT_EQ(tuple(surge.hitbox.low, surge.hitbox.high), tuple(Vec3{0.5F, -0.75F, 0.25F}, Vec3{2, 0.75F, 1.5F}));
    EXPECT_THAT(surge.projectile, Optional(FieldsAre(12, 40)));
    EXPECT_THAT(surge.splash, Optional(FieldsAre(1, 1.25F, -8)));
    const Move& poke = moves[1];
    EXPECT_EQ(tuple(poke.name, poke.buttons, poke.chord, poke.cancels),
              tuple("poke", bit(Button::a) | bit(Button::b), false, 1U));
}

TEST(FirstRelease, Map) {
    const Level level = load_game_map(kept_path("slipway.map"))->level;
    EXPECT_EQ(tuple(level.title, level.census.brushes, level.warnings.size()), tuple("Slipway", 6, 0U));
    EXPECT_EQ(tuple(level.spawns.at(1).feet, level.spawns.at(1).yaw), tuple(Vec3{-4, 4, 0}, quarter_turn));
    EXPECT_EQ(tuple(level.crates.at(0).feet, level.crates.at(0).size),
              tuple(Vec3{-4, -4, 0}, Vec3{1.5F, 1.5F, 1.5F}));
    EXPECT_EQ(tuple(level.rails.at(0).speed, level.rails.at(0).path.points.at(1).position),
              tuple(8, Vec3{7, -7, 2}));
    const Liquid& pool = level.liquids.at(0);
    EXPECT_EQ(tuple(pool.tide, pool.period, pool.parts.at(0).high), tuple(0.25F, 20, Vec3{24, 8, -1}));
    // Replays name a device by its place in the list.
    EXPECT_THAT(level.checkpoints, ElementsAre(0, 1));
    const Device& door = level.devices.at(2);
    EXPECT_EQ(tuple(door.kind, door.travel, door.speed, door.wait),
              tuple(DeviceKind::door, Vec3{0, 0, 2.75F}, 2, wait_forever));
}

TEST(FirstRelease, Script) {
    const std::vector<ScriptLine> lines = parse_script(kept_text("script.txt"), "script.txt").lines;
    const auto held = [&lines](std::size_t index) {
        const Controls& controls = lines.at(index).controls;
        return tuple(lines.at(index).ticks, controls.forward, controls.right, controls.held);
    };
    EXPECT_EQ(held(0), tuple(20, 0, 0, 0));
    EXPECT_EQ(held(1), tuple(70, 1, 0, 0));
    EXPECT_EQ(held(2), tuple(2, -1, -1, 0));
    EXPECT_EQ(held(3), tuple(3, 0, 1, bit(Button::use)));
    EXPECT_EQ(held(4), tuple(4, 0.5F, -0.25F, 0));
    EXPECT_EQ(held(5), tuple(1, 0, 0, attack_buttons));
    EXPECT_EQ(tuple(lines[1].yaw, lines[1].pitch, lines[2].turn, lines[2].controls.up, lines[3].controls.up,
                    lines[4].controls.up),
              tuple(0, -10, 1.5, 1, -1, 1));
}

TEST(FirstRelease, Scenario) {
    const lab::Scenario read = lab::load_scenario(kept_path("scenario.toml"));
    EXPECT_EQ(tuple(read.description, read.map->name, read.mode, read.seconds, read.seed, read.first_tick),
              tuple("A runner and a latecomer.", "slipway", "race", 4, 7U, 500));
    EXPECT_EQ(tuple(read.rules.tuning.swim.speed, read.rules.tuning.tick_rate, read.rules.moves.moves.size()),
              tuple(4, 50, 2U));
    const lab::ScenarioClient& runner = read.clients.at(0);
    EXPECT_EQ(tuple(runner.setup.at, runner.script.value().ticks()), tuple(Vec3{1, 0, 0}, 100));
    EXPECT_EQ(runner.setup.link, (LinkConditions{.latency_ms = 80, .jitter_ms = 5, .loss = 0.01}));
    EXPECT_THAT(runner.expectations, ElementsAre(FieldsAre("max_corrections", ::testing::NotNull(), true, 400)));
    const lab::ScenarioClient& late = read.clients.at(1);
    EXPECT_EQ(tuple(late.behaviour, late.setup.join_at, late.setup.clock_rate, late.setup.has_map),
              tuple("wander", 1, 1.01, false));
    EXPECT_EQ(tuple(late.setup.link.latency_ms, late.setup.link.jitter_ms, late.expectations.size()),
              tuple(30, 5, 2U));
    EXPECT_EQ(tuple(read.events.at(0).at, read.events.at(0).label, read.events.at(0).client), tuple(2, "shove", 0));
    EXPECT_EQ(tuple(read.events.at(1).at, read.events.at(1).lasts), tuple(3, 0.25));
}

TEST(FirstRelease, Bans) {
    EXPECT_THAT(
        BanList(kept_path("bans.toml")).in_force(0),
        ElementsAre(Ban{"192.0.2.7", "Zoë \"z\"", "blocking doors"}, Ban{"198.51.100.23", "", "", 4'102'444'800}));
}

TEST(FirstRelease, BestTimesAreFoundFromTheirMapAndRules) {
    BestTimes times(kept_path("records"));
    times.open(load_game_map(kept_path("slipway.map"))->hash, hash_of_rules(kept_rules()));
    ASSERT_TRUE(times.wait_for_disk(60));
    EXPECT_EQ(times.record(), (BestTime{"bot-1", 14}));
    EXPECT_EQ(times.best_of("Zoë \"z\""), 1002);
}

TEST(NewerRelease, EachFileIsRefusedByItsVersionAndNotByANewKey) {
    const std::map<std::string, std::function<void(const std::string&)>> readers{
        {"server.toml", [](const std::string& path) { resolve_config({.config_file = path}); }},
        {"preset.toml", [](const std::string& path) { load_rules({.preset = path}); }},
        {"moves.toml", [](const std::string& path) { load_rules({.moves = path}); }},
        {"scenario.toml", [](const std::string& path) { lab::load_scenario(path); }},
        {"bans.toml", [](const std::string& path) { const BanList bans(path); }},
        {course_file, [](const std::string& path) { parse_best_times(read_file(path, max_toml_bytes), path); }}};
    const TemporaryFolder folder;
    for (const auto& reader : readers) {
        const std::string path = folder.write("newer.toml", newer_text(reader.first));
        EXPECT_THAT([&] { reader.second(path); }, ::testing::ThrowsMessage<InputError>(
                                                      ::testing::ContainsRegex("newer.toml:[0-9]+: .*version 999")))
            << reader.first;
    }
}

}  // namespace
}  // namespace breakwater::testing
