#include <gmock/gmock.h>

#include "shared/settings/figure.h"
#include "shared/settings/game_setup.h"
#include "shared/settings/setting_values.h"
#include "tests/shared/settings/refusal.h"
#include "tests/support/paths.h"
#include "tests/support/preset_text.h"

namespace breakwater::testing {
namespace {

using ::testing::AllOf;
using ::testing::EndsWith;
using ::testing::HasSubstr;

Tuning preset_of(const std::string& text) {
    const TemporaryFolder folder;
    return load_tuning({.preset = folder.write("mine.toml", text)});
}

std::string preset_refusal(const std::string& text) {
    return refusal_of([&] { preset_of(text); });
}

std::string override_refusal(const std::string& assignment) {
    return refusal_of([&] { load_tuning({.preset = "classic", .overrides = {assignment}}); });
}

TEST(Presets, ClassicIsTheDefaultsAndTheOthersBuildOnIt) {
    EXPECT_EQ(values_of(load_tuning({.preset = "classic"})), values_of(Tuning()));
    EXPECT_EQ(load_tuning({}).swim.vertical_blend, 0.075F);
    const Tuning quake = load_tuning({.preset = "Quake"});
    EXPECT_EQ(quake.move.jump_speed, 8.4375F);
    EXPECT_FALSE(quake.move.jump_along_normal);
    EXPECT_TRUE(quake.swim.steer_by_pitch);
    EXPECT_THAT(bundled_presets(), ::testing::ElementsAre("arena", "classic", "polo", "quake"));
}

TEST(Presets, KeysMayBeNestedDottedOrQuotedInAnyCase) {
    for (const char* text : {"[swim]\nspeed = 5", "swim.speed = 5.0", "'swim.speed' = 5", "[SWIM]\r\nSpeed=5\r\n",
                             "swim = {speed = '5'}"}) {
        EXPECT_EQ(preset_of(text).swim.speed, 5) << text;
    }
}

TEST(Presets, ABaseIsABundledNameOrAPathFromTheFileAndOverridesComeLast) {
    const TemporaryFolder folder;
    folder.write("moon.toml", "base = 'quake'\nmove.gravity = 4\nswim.speed = 7");
    const std::string path = folder.write("mine.toml", "base = 'moon.toml'\nmove.gravity = 5\nmove.friction = 1");
    const Tuning tuning = load_tuning({.preset = path, .overrides = {" Move.Friction = 2", "game.plane=ON"}});
    EXPECT_EQ(tuning.move.ground_speed, 10);
    EXPECT_EQ(tuning.swim.speed, 7);
    EXPECT_EQ(tuning.move.gravity, 5);
    EXPECT_EQ(tuning.move.friction, 2);
    EXPECT_TRUE(tuning.plane);
}

TEST(Presets, FaultsNameTheirLine) {
    EXPECT_THAT(preset_refusal("\n[swim]\nsped = 5"),
                EndsWith("mine.toml:3: unknown setting 'swim.sped' (did you mean 'swim.speed'?)"));
    EXPECT_THAT(preset_refusal("gravity = 5"), EndsWith("(did you mean 'move.gravity'?)"));
    EXPECT_THAT(preset_refusal("move.gravity = -1"),
                EndsWith(":1: move.gravity must be a number from 0 to 200, not -1"));
    EXPECT_THAT(preset_refusal("'swim.speed' = 1\nswim.speed = 2"),
                EndsWith(":2: 'swim.speed' is already set on line 1"));
    EXPECT_THAT(preset_refusal("swim.speed = [1]"), HasSubstr("must be a single value"));
    EXPECT_THAT(preset_refusal("version = 2\nnew.key = 1"), HasSubstr("version 2"));
    EXPECT_THAT(preset_refusal("base = 'mine.toml'"), HasSubstr("does one name itself?"));
    EXPECT_THAT(preset_refusal("base = 'arina'"), HasSubstr(":1: no preset 'arina' (did you mean 'arena'?)"));
    EXPECT_THAT(preset_refusal("base = ''"), HasSubstr(":1: no preset ''"));
    EXPECT_THAT(preset_refusal("[move]\nbase = 'arena'"), HasSubstr("above the first [table]"));
}

TEST(Overrides, BadValuesSayWhatIsRight) {
    EXPECT_THAT(override_refusal("move.gravity"), HasSubstr("KEY=VALUE"));
    EXPECT_THAT(override_refusal("server.tick_rate=60.5"), HasSubstr("a whole number from 20 to 128"));
    EXPECT_THAT(override_refusal("game.plane=2"), HasSubstr("true or false"));
    for (const char* value : {"", "nan", "inf", "1e999", "9,8", "true"}) {
        EXPECT_THAT(override_refusal(std::string("move.gravity=") + value), HasSubstr("must be a number")) << value;
    }
}

TEST(Overrides, UnstableWaterIsRefusedByName) {
    EXPECT_THAT(override_refusal("water.spring=0.1"), AllOf(HasSubstr("water.spring"), HasSubstr("water.damping")));
    EXPECT_THAT(override_refusal("water.spread=0.478"), AllOf(HasSubstr("water.spread"), HasSubstr("0.4775")));
    EXPECT_EQ(override_refusal("water.spread=0.477"), "accepted");
}

TEST(SettingValues, EveryFigureSurvivesTheWireAndAPresetAtItsLimits) {
    for (const auto limit : {&Setting::lowest, &Setting::highest}) {
        Tuning tuning;
        for (const Figure& figure : figures_of(tuning)) {
            figure.set(figure.setting.*limit);
        }
        tuning.water = {.spring = 1.0F / 3000};
        EXPECT_EQ(values_of(tuning_from(values_of(tuning))), values_of(tuning));
        EXPECT_EQ(values_of(preset_of(preset_text(tuning))), values_of(tuning));
    }
}

TEST(SettingValues, AServersImpossibleFiguresAreRefused) {
    for (const SettingValue& value :
         {SettingValue{"move.gravity", std::nan("")}, {"no.such", 1}, {"water.spring", 0.5}}) {
        EXPECT_THROW(tuning_from({&value, 1}), InputError) << value.key;
    }
}

TEST(GameMaps, AMissingOneListsThoseThatAreBundled) {
    EXPECT_THAT(refusal_of([] { load_game_map("harbor"); }), HasSubstr("did you mean 'harbour'?"));
    EXPECT_THAT(refusal_of([] { load_game_map("no/such.map"); }), HasSubstr("no/such.map"));
    const auto map = load_game_map("Harbour.map");
    EXPECT_EQ(map->name, "harbour");
    EXPECT_EQ(parse_game_map(map->name, map->text)->hash, map->hash);
}

TEST(Presets, AMapsGravityAppliesUnlessTheHostSetsOne) {
    const std::optional<float> light =
        parse_game_map("moon", R"({ "classname" "worldspawn" "gravity" "100" })")->level.gravity;
    const TemporaryFolder folder;
    for (const std::string& preset : bundled_presets()) {
        EXPECT_EQ(load_tuning({.preset = preset, .map_gravity = light}).move.gravity, 3.125F);
    }
    EXPECT_EQ(load_tuning({.overrides = {"move.gravity=25"}, .map_gravity = light}).move.gravity, 25);
    EXPECT_EQ(
        load_tuning({.preset = folder.write("own.toml", "move.gravity = 9"), .map_gravity = light}).move.gravity,
        9);
}

TEST(Presets, ThePoloModeLaysItsFiguresOverABundledPresetButUnderTheHostsOwn) {
    const float polo_speed = load_tuning({.preset = "polo"}).swim.speed;
    EXPECT_GT(polo_speed, 2 * load_tuning({.mode = "brawl"}).swim.speed);
    EXPECT_EQ(values_of(load_tuning({.mode = "polo"})), values_of(load_tuning({.preset = "polo"})));
    const Tuning quake = load_tuning({.preset = "quake", .mode = "polo"});
    EXPECT_EQ(quake.swim.speed, polo_speed);
    EXPECT_EQ(quake.move.ground_speed, 10);

    const TemporaryFolder folder;
    const std::string path = folder.write("mine.toml", "base = 'arena'\nswim.up_speed = 1");
    const Tuning own = load_tuning({.preset = path, .overrides = {"swim.down_speed=2"}, .mode = "polo"});
    EXPECT_EQ(std::tuple(own.swim.speed, own.swim.up_speed, own.swim.down_speed), std::tuple(polo_speed, 1, 2));
}

}  // namespace
}  // namespace breakwater::testing
