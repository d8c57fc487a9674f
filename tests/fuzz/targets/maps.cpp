#include "shared/world/scenery.h"
#include "tests/fuzz/targets/small_game.h"
#include "tests/fuzz/targets/targets.h"
#include "tests/support/map_text.h"

namespace breakwater::fuzz {
namespace {

using testing::MapText;

bool take_map(const std::string& bytes) {
    const Level level = load_level(bytes, "a.map");
    load_scenery(bytes, "a.map");
    Rules rules = small_rules();
    rules.tuning.water.cell = 4;
    Simulation simulation(level, rules);
    play_briefly(simulation, 10);
    return true;
}

MapText bare_map() {
    return MapText().floor(4).spawn({0, 0, 0});
}

/// One small map for each kind of device, in the players' way, with every key that any of them reads.
void add_device_maps(Seeds& seeds) {
    const MapText::Keys keys{{"target", "one"}, {"speed", "300"},   {"wait", "0.05"},    {"delay", "0"},
                             {"lip", "8"},      {"height", "32"},   {"dmg", "5"},        {"order", "1"},
                             {"phase", "0.5"},  {"angle", "-1"},    {"spawnflags", "0"}, {"team", "pair"},
                             {"message", "hi"}, {"origin", "0 0 0"}};
    for (const char* kind : {"func_door", "func_door_secret", "func_plat", "func_button", "func_train",
                             "func_bobbing", "func_water", "trigger_multiple", "trigger_relay", "trigger_push",
                             "trigger_teleport", "trigger_hurt", "trigger_checkpoint"}) {
        seeds.push_back(bare_map()
                            .entity(kind, keys, testing::box_brush({0.6F, -1, 0}, {2, 1, 1}))
                            .point_entity("path_corner", {2, 2, 3}, {{"targetname", "one"}, {"target", "two"}})
                            .point_entity("path_corner", {-2, 2, 1}, {{"targetname", "two"}, {"target", "one"}})
                            .text());
    }
}

/// A wedge whose faces are `before` the texture's name, then `after` it.
std::string wedge(const std::string& before, const std::string& after) {
    std::string faces;
    for (const char* points : {"( 32 0 0 ) ( 32 1 0 ) ( 32 0 1 ) ", "( 0 0 0 ) ( 0 0 1 ) ( 1 0 0 ) ",
                               "( 0 0 0 ) ( 1 0 0 ) ( 0 1 0 ) ", "( 96 0 0 ) ( 32 0 64 ) ( 32 64 0 ) "}) {
        faces.append(points).append(before).append("common/caulk ").append(after).append("\n");
    }
    return "{\n" + faces + "}\n";
}

void add_dialect_maps(Seeds& seeds) {
    const std::string patch =
        "{ patchDef2 { stone ( 3 3 0 0 0 ) (\n"
        "( ( 0 0 0 0 0 ) ( 0 32 0 0 0 ) ( 0 64 0 0 0 ) )\n"
        "( ( 32 0 9 0 0 ) ( 32 32 30 0 0 ) ( 32 64 9 0 0 ) )\n"
        "( ( 64 0 0 0 0 ) ( 64 32 0 0 0 ) ( 64 64 0 0 0 ) ) ) } }\n";
    for (const std::string& shape :
         {patch, wedge("", "[ 1 0 0 0 ] [ 0 1 0 0 ] 0 1 1"), wedge("", "0 0 0 1 1 32 4 0"),
          "{ brushDef " + wedge("( ( 1 0 0 ) ( 0 1 0 ) ) ", "0 0 0") + "}\n"}) {
        seeds.push_back(bare_map().brush(shape).text());
    }
}

Seeds map_seeds() {
    Seeds seeds{
        small_map()->text,
        bare_map()
            .ramp({1, -1, 0}, {3, 1, 1}, {1, 0, 0})
            .entity("func_rail", {{"target", "one"}})
            .point_entity("path_corner", {0, 0, 1}, {{"targetname", "one"}, {"target", "two"}})
            .point_entity("path_corner", {3, 0, 1}, {{"targetname", "two"}})
            .point_entity("light", {0, 0, 3}, {{"light", "200"}, {"_color", "1 0.5 0"}})
            .point_entity("item_crate", {1, 0, 2}, {{"size", "24"}})
            .entity("func_group", {{"_tb_type", "_tb_layer"}, {"_tb_id", "1"}, {"_tb_layer_omit_from_export", "1"}})
            .entity("func_group", {{"_tb_id", "2"}, {"_tb_layer", "1"}})
            .text()};
    seeds.push_back(R"({ "classname" "worldspawn" "sun_height" "30" "sun_angle" "90" "sun_color" "255 200 90" )"
                    R"("cloud_cover" "0.5" "haze_range" "900" })"
                    "\n" +
                    bare_map()
                        .point_entity("item_ball", {1, 0, 1})
                        .point_entity("info_race_line", {2, 0, 1}, {{"order", "1"}, {"action", "hop"}})
                        .entity("trigger_goal", {{"team", "1"}}, testing::box_brush({2, -1, 0}, {3, 1, 2}))
                        .entity("func_ladder", {}, testing::box_brush({0.6F, -1, 0}, {1, 1, 3}))
                        .text());
    add_device_maps(seeds);
    add_dialect_maps(seeds);
    return seeds;
}

Water splashed_water() {
    Water water(small_map()->level, {});
    water.advance({}, 1, std::array{Splash{.x = 64, .y = 64, .velocity = -900, .radius = 16}});
    return water;
}

bool take_keyframe(const std::string& bytes) {
    static const Water start = splashed_water();
    Water water = start;
    const bool fits = water.load_keyframe(bytes);
    if (fits) {
        water.advance({}, 2, std::array{Splash{.x = 64, .y = 64, .velocity = 900, .radius = 16}});
        water.advance({}, 3, {});
        insist(Water(start).load_keyframe(water.keyframe()), "water that came from a keyframe gives a good one");
    } else {
        water.advance({}, 2, {});
    }
    return fits;
}

Seeds keyframe_seeds() {
    return {splashed_water().keyframe(), Water(small_map()->level, {}).keyframe()};
}

}  // namespace

std::vector<Target> map_targets() {
    return {{"map", take_map, map_seeds}, {"keyframe", take_keyframe, keyframe_seeds}};
}

}  // namespace breakwater::fuzz
