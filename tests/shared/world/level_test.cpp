#include "shared/world/scenery.h"
#include "tests/shared/world/helpers.h"

namespace breakwater::testing {
namespace {

std::string block(std::string_view texture) {
    return box_brush({0, 0, 1}, {2, 2, 3}, texture);
}

std::string quake2_block(const std::string& texture, const std::string& bits) {
    return replaced(block(texture), " 1 1\n", " 1 1 " + bits + "\n");
}

/// What a point in the middle of block() is in.
std::string filling(const MapText& map) {
    const Level level = load(map);
    if (!level.liquids.empty()) {
        return std::array{"water", "slime", "lava"}[static_cast<int>(level.liquids[0].kind)];
    }
    if (level.brushes.contains({1, 1, 2}, layer_player_clip)) {
        return "clip";
    }
    return level.brushes.contains({1, 1, 2}, layer_solid) ? "solid" : "air";
}

TEST(Level, TexturesAndContentsSayWhatABrushIs) {
    const std::string quake3 = box_brush({9, 9, 0}, {10, 10, 1}, "common/caulk");
    for (const auto& [brush, expected] :
         std::vector<std::pair<std::string, std::string>>{{block("sky4"), "solid"},
                                                          {block("skip"), "solid"},
                                                          {block("+0lava_fall"), "solid"},
                                                          {block("CLIP"), "clip"},
                                                          {block("hint"), "air"},
                                                          {block("origin"), "air"},
                                                          {block("*WATER1"), "water"},
                                                          {block("!pond"), "water"},
                                                          {block("*slime0"), "slime"},
                                                          {block("*lava1"), "lava"},
                                                          {block("*teleport"), "air"},
                                                          {quake2_block("e1u1/bluwter", "32 0 0"), "water"},
                                                          {quake2_block("e1u1/water", "8 0 0"), "lava"},
                                                          {quake2_block("e1u1/water", "64 0 0"), "air"},
                                                          {quake2_block("e1u1/wall", "65536 0 0"), "clip"},
                                                          {quake2_block("e1u1/wall", "131072 0 0"), "air"},
                                                          {quake2_block("e1u1/wall", "0 256 0"), "air"},
                                                          {block("common/weapclip"), "solid"},
                                                          {block("common/clip"), "clip"},
                                                          {block("common/nodrop"), "air"},
                                                          {block("sfx/hellfog") + quake3, "air"},
                                                          {block("liquids/slime1") + quake3, "slime"}}) {
        EXPECT_EQ(filling(yard().brush(brush)), expected) << brush;
    }
}

TEST(Level, TheClassSaysWhetherABrushCounts) {
    EXPECT_EQ(filling(yard().entity("func_detail", {}, block("*water"))), "water");
    EXPECT_EQ(filling(yard().entity("func_wall", {}, block("*water"))), "solid");
    EXPECT_EQ(filling(yard().entity("func_water", {}, block("stone"))), "water");
    EXPECT_EQ(filling(yard().entity("func_illusionary", {}, block("stone"))), "air");
    EXPECT_EQ(filling(yard().entity("func_mystery", {}, block("stone"))), "air");
    EXPECT_EQ(filling(yard().entity("func_wall", {{"spawnflags", "2048"}}, block("stone"))), "air");
    EXPECT_EQ(filling(yard().entity("func_static", {{"gametype", "ctf team"}}, block("common/caulk"))), "air");
    EXPECT_EQ(filling(yard().entity("func_static", {{"gametype", "ffa"}}, block("common/caulk"))), "solid");
}

TEST(Level, AnOmittedLayerTakesItsGroupsWithIt) {
    for (const std::string omit : {"0", "1"}) {
        const MapText map =
            yard()
                .entity("func_wall", {{"_tb_group", "3"}}, block("stone"))
                .entity("func_group", {{"_tb_type", "_tb_group"}, {"_tb_id", "3"}, {"_tb_group", "2"}})
                .entity("func_group", {{"_tb_type", "_tb_group"}, {"_tb_id", "2"}, {"_tb_layer", "1"}})
                .entity("func_group",
                        {{"_tb_type", "_tb_layer"}, {"_tb_id", "1"}, {"_tb_layer_omit_from_export", omit}});
        EXPECT_EQ(filling(map), omit == "1" ? "air" : "solid");
        EXPECT_EQ(load(map).census.brushes, 2);
    }
}

TEST(Level, LiquidsOfOneKindThatTouchAreOneBody) {
    const Level level =
        load(yard()
                 .water({0, 0, 0}, {2, 2, 1})
                 .water({4, 0, 0}, {6, 2, 2})
                 .box({6, 0, 0}, {8, 2, 1}, "*lava")
                 .water({20, 0, 0}, {22, 2, 1})
                 .entity("func_water", {{"tide", "16"}, {"period", "8"}}, box_brush({2, 0, 0}, {4, 2, 1})));
    ASSERT_EQ(level.liquids.size(), 3);
    const Liquid& pool = level.liquids[0];
    ASSERT_EQ(pool.parts.size(), 3);
    EXPECT_EQ(pool.parts[1].high.z, 2);
    EXPECT_EQ(pool.tide, 0.5F);
    EXPECT_EQ(pool.period, 8);
    EXPECT_TRUE(pool.brushes.contains({2, 1, 0.5F}, layer_water));
    EXPECT_EQ(level.liquids[2].tide, 0);
}

TEST(Level, ACrateStandsOnTheFloorWhetherItsCentreOrItsFootIsGiven) {
    const Level level = load(yard()
                                 .point_entity("item_crate", {0, 0, 0.5F})
                                 .point_entity("item_crate", {4, 0, 0}, {{"size", "48"}})
                                 .point_entity("item_crate", {8, 0, 5}, {{"size", "16 32 64"}}));
    ASSERT_EQ(level.crates.size(), 3);
    EXPECT_TRUE(near(level.crates[0].feet, {0, 0, 0}));
    EXPECT_TRUE(near(level.crates[1].feet, {4, 0, 0}));
    EXPECT_TRUE(near(level.crates[1].size, {1.5F, 1.5F, 1.5F}));
    EXPECT_TRUE(near(level.crates[2].feet, {8, 0, 4}));
    EXPECT_TRUE(near(level.crates[2].size, {0.5F, 1, 2}));
}

TEST(Level, AMapWithNoSpawnGetsOneThatStandsOnIt) {
    const Level level = load(MapText().box({10, 10, 4}, {20, 20, 5}).box({30, 30, 0}, {31, 31, 20}));
    EXPECT_THAT(texts_of(level.warnings), ElementsAre(HasSubstr("1: the map has no spawn")));
    ASSERT_EQ(level.spawns.size(), 1);
    EXPECT_NEAR(level.spawns[0].feet.z, 5, 0.01);
    EXPECT_THAT(texts_of(check_spawn_room(level, player_size)), IsEmpty());
}

TEST(Level, ASpawnWithoutRoomIsNamed) {
    const Level level = load(yard().box({0, 0, 2}, {4, 4, 9}).spawn({2, 2, 0}).spawn({9, 9, -0.5F}));
    EXPECT_THAT(texts_of(check_spawn_room(level, player_size)),
                ElementsAre(HasSubstr("25: a player's body does not fit"), HasSubstr("raise it by 16 units")));
    EXPECT_EQ(check_spawn_room(level, {1, 1, 1.75F}).size(), 1);
}

TEST(Level, EachSlipOfAMapperGetsOneWarning) {
    const std::string brush = block("stone");
    for (const auto& [map, warning] : std::vector<std::pair<MapText, std::string>>{
             {yard().spawn({200, 0, 0}), "17: info_player_deathmatch: there is nothing under this spawn"},
             {yard().entity("weapon_axe").entity("weapon_axe"),
              "17: unknown entity 'weapon_axe' is left out (2 of them)"},
             {yard().entity("func_button", {{"target", "gate"}}, brush),
              "17: func_button: its target 'gate' is no"},
             {yard().entity("func_water", {{"period", "0"}}, brush),
              "period '0' is not a number from 0.1 to 86400"},
             {yard().entity("func_door", {{"speed", "-5"}}, brush), "speed '-5' is not a number from 1 to 32000"},
             {yard().entity("func_door", {{"wait", "1,5"}}, brush), "wait '1,5' is not a number"},
             {yard().entity("func_door"), "it has no brushes"},
             {yard().entity("func_train", {}, brush), "it goes nowhere"},
             {yard().entity("trigger_teleport", {}, brush), "it has no target"},
             {yard().entity("info_player_start", {{"origin", "1 2"}}), "origin '1 2' is not three numbers"},
             {yard().point_entity("item_crate", {0, 0, -0.5F}), "it starts inside a brush"},
             {yard().entity("trigger_checkpoint", {}, brush).entity("trigger_checkpoint", {}, brush),
              "the same order"},
             {yard().entity("\x1B[2J"), "unknown entity '[2j'"}}) {
        EXPECT_THAT(texts_of(load(map).warnings), ElementsAre(HasSubstr(warning)));
    }
}

TEST(Scenery, HoldsWhatIsSeenAndWhatMovesIt) {
    const std::string text =
        MapText()
            .brush(block("Brick") + block("clip") + block("skip") + block("sky1") + block("*water"))
            .entity("trigger_once", {}, block("stone"))
            .entity("func_door", {}, block("wood"))
            .point_entity("light", {1, 2, 3}, {{"light", "160"}, {"_color", "200 100 0"}})
            .text();
    const Scenery scenery = load_scenery(text, "test.map");
    ASSERT_EQ(scenery.polygons.size(), 24);
    EXPECT_EQ(scenery.textures[scenery.polygons[0].texture], "brick");
    EXPECT_EQ(scenery.polygons[6].kind, PolygonKind::sky);
    EXPECT_EQ(scenery.polygons[12].kind, PolygonKind::liquid);
    EXPECT_EQ(load(text).devices.at(scenery.polygons[18].device).kind, DeviceKind::door);
    for (const Polygon& polygon : scenery.polygons) {
        const auto corners = scenery.vertices_of(polygon);
        EXPECT_TRUE(near(cross(corners[1] - corners[0], corners[2] - corners[1]), polygon.normal * 4));
        EXPECT_EQ(dot(corners[0] - Vec3{1, 1, 2}, polygon.normal), 1);
    }
    ASSERT_EQ(scenery.lights.size(), 1);
    EXPECT_EQ(scenery.lights[0].range, 5);
    EXPECT_TRUE(near(scenery.lights[0].colour, {1, 0.5F, 0}));
}

TEST(Level, TeamSpawnsAreSpawnsAfterTheOthersAndTheCensusLeavesThemOut) {
    const Level level = load(MapText()
                                 .floor()
                                 .point_entity("team_CTF_redspawn", {1, 0, 0.75F})
                                 .point_entity("info_player_team2", {2, 0, 0.75F})
                                 .point_entity("info_player_start", {3, 0, 0.75F}));
    ASSERT_EQ(level.spawns.size(), 3);
    EXPECT_EQ(level.spawns[0].feet.x, 3);
    EXPECT_EQ(level.spawns[1].feet, (Vec3{1, 0, 0}));
    EXPECT_EQ(level.census.spawns, 1);
    EXPECT_THAT(texts_of(level.warnings), IsEmpty());
}

}  // namespace
}  // namespace breakwater::testing
