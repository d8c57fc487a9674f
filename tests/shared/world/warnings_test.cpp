// What a map asks for is either played, or named with what happens instead.
#include "tests/shared/world/helpers.h"

namespace breakwater::testing {
namespace {

const std::string cube = box_brush({0, 0, 0}, {2, 2, 2});

MapText quake2_game() {
    return yard().brush(with_bits(box_brush({50, 50, 0}, {51, 51, 1}), 0));
}

MapText quake3_game() {
    return yard().box({50, 50, 0}, {51, 51, 1}, "common/caulk");
}

TEST(Warnings, NameWhatIsNotPlayed) {
    for (const auto& [map, warning] : std::vector<std::pair<MapText, std::string>>{
             {yard().entity("func_rotating", {{"spawnflags", "1"}}, cube), "solid and stands still"},
             {yard().entity("func_door", {{"spawnflags", "8"}}, cube), "opens without one"},
             {yard().entity("func_door", {{"spawnflags", "128"}}, cube), "spawnflag 128 is not known"},
             {yard().entity("func_door", {{"Target2", "x"}}, cube), "the key target2 is not known"},
             {yard().entity("func_door", {{"targetname", "a"}}, cube), "so it moves when a player comes near"},
             {yard().entity("trigger_once", {{"killtarget", "a"}}, cube), "its killtarget 'a' is no entity's"},
             {yard().entity("trigger_counter", {{"targetname", "a"}}), "so it never fires"},
             {yard()
                  .entity("trigger_once", {{"killtarget", "a"}}, cube)
                  .entity("func_water", {{"targetname", "a"}}),
              "so it stays"},
             {quake2_game().entity("func_plat", {{"accel", "5"}}, cube), "at a steady speed"},
             {quake2_game().entity("func_wall", {{"spawnflags", "1"}}, cube), "so it stays off"},
             {quake2_game().entity("func_train", {}, with_bits(cube, 0x40000)), "its current carries nothing"},
             {quake2_game().entity("trigger_key", {{"item", "key_blue_key"}}), "fires without one"},
             {quake3_game().entity("func_timer", {{"spawnflags", "1"}, {"random", "1"}}), "always waits as long"},
             {quake3_game().entity("target_relay", {{"spawnflags", "4"}}), "not one at random"}}) {
        EXPECT_THAT(texts_of(load(map).warnings), ::testing::Contains(HasSubstr(warning)));
    }
}

TEST(Warnings, SayNothingOfLooksSoundsOrSkills) {
    const MapText::Keys keys{{"sounds", "2"}, {"_shadow", "1"}, {"message", "Hi"}, {"spawnflags", "1792"}};
    EXPECT_THAT(texts_of(load(yard().entity("func_door", keys, cube)).warnings), IsEmpty());
}

TEST(Warnings, ManyOfAKindAreOne) {
    MapText map = yard();
    for (int light = 0; light < 2000; ++light) {
        map.entity("light", {{"target", "spot" + std::to_string(light)}});
    }
    EXPECT_THAT(
        texts_of(load(map.entity("func_pendulum", {}, cube)).warnings),
        ElementsAre("17: light: its target 'spot0' is no entity's targetname (2000 like this, on lines 17, 21, "
                    "25, 29, 33, 37, 41, 45 and more)",
                    HasSubstr("stands still")));
}

TEST(Warnings, ACounterDoesNotCountOnMonsters) {
    const Level level = load(yard()
                                 .entity("trigger_counter", {{"targetname", "a"}, {"count", "3"}})
                                 .entity("trigger_multiple", {{"target", "a"}}, cube)
                                 .entity("monster_dog", {{"target", "a"}}));
    EXPECT_EQ(level.devices.at(1).count, 2);
    EXPECT_THAT(texts_of(level.warnings), ::testing::Contains(HasSubstr("so it counts to 2")));
}

TEST(Warnings, AnOpenDoorThatNothingCanFireDoesNotShutForGood) {
    const MapText::Keys keys{{"targetname", "a"}, {"spawnflags", "1"}, {"wait", "-1"}};
    EXPECT_GT(load(yard().entity("func_door", keys, cube)).devices.at(0).wait, 0);
}

}  // namespace
}  // namespace breakwater::testing
