#include <gtest/gtest.h>

#include "client/render/scene/level_mesh.h"
#include "client/render/scene/light_volume.h"
#include "tests/support/map_text.h"

namespace breakwater::render {
namespace {

Scenery scenery_of(const testing::MapText& map) {
    return load_scenery(map.text(), "test.map");
}

LightVolume light_of(const testing::MapText& map) {
    const Scenery scenery = scenery_of(map);
    return bake_light(scenery, materials_of(scenery));
}

/// Two closed rooms, on either side of a thin wall at x = 0.
testing::MapText two_rooms(std::string_view roof = "stone") {
    testing::MapText map;
    map.floor(20).box({-8, -4, 4}, {8, 4, 4.25F}, roof);
    for (const float x : {-8.0F, 0.0F, 8.0F}) {
        map.box({x, -4, 0}, {x + 0.125F, 4, 4});
    }
    return map.box({-8, -4.25F, 0}, {8, -4, 4}).box({-8, 4, 0}, {8, 4.25F, 4});
}

TEST(Materials, ComeFromTheWordsOfAName) {
    EXPECT_EQ(material_for("wood").pattern, PatternKind::wood);
    EXPECT_EQ(material_for("wizmet1_2").pattern, PatternKind::metal);
    EXPECT_EQ(material_for("gothic_light/brick_arch").pattern, PatternKind::brick);
    EXPECT_EQ(material_for("base_floor/xq12").pattern, PatternKind::concrete);
    EXPECT_GT(material_for("tlight02").glow, 0);
    EXPECT_LT(material_for("glass").colour.alpha, 255);
}

TEST(Materials, TakeAColourOnlyFromAWholeWord) {
    EXPECT_EQ(material_for("paint_red").colour, material_for("red2").colour);
    EXPECT_NE(material_for("paint_red").colour, material_for("paint_sacred").colour);
}

TEST(Materials, TellAMappersVariantsApart) {
    EXPECT_NE(material_for("metal1").colour, material_for("metal2").colour);
    for (const std::string_view odd : {"", "*", "{", "/", "\xff\xfe"}) {
        EXPECT_EQ(material_for(odd).colour.alpha, 255);
    }
}

TEST(LightVolume, KeepsTheSkyOutOfARoomAndALampInIt) {
    const LightVolume light = light_of(two_rooms().point_entity("light", {-3, 0, 2}));
    const auto at = [&](Vec3 point) { return light.cells[light.index_of(point)]; };
    EXPECT_GT(at({15, 15, 1}).sky, 240);
    EXPECT_EQ(at({-3, 0, 2}).sky, 0);
    EXPECT_GT(at({-3, 0, 2}).warm, at({-6.5F, 2.5F, 1}).warm);
    EXPECT_GT(at({-6.5F, 2.5F, 1}).warm, 0);
    EXPECT_EQ(at({1, 0, 2}).warm, 0);
}

TEST(LightVolume, LetsTheSkyInThroughASkyBrush) {
    const LightVolume light = light_of(two_rooms("sky1"));
    EXPECT_GT(light.cells[light.index_of({-4, 0, 2})].sky, 200);
}

TEST(LightVolume, StaysSmallForTheLargestMap) {
    const LightVolume light = light_of(testing::MapText().floor(3900).box({0, 0, 0}, {1, 1, 200}));
    EXPECT_LE(light.cells.size(), max_light_cells);
    EXPECT_LE(std::ranges::max(light.size), 256);
}

TEST(LevelMesh, LeavesOutTheSkyAndLiquidsAndKeepsGlassApart) {
    testing::MapText map;
    map.box({0, 0, 0}, {1, 1, 1})
        .box({2, 0, 0}, {3, 1, 1}, "glass")
        .box({4, 0, 0}, {5, 1, 1}, "sky1")
        .water({6, 0, 0}, {7, 1, 1});
    const Scenery scenery = scenery_of(map);
    const LevelMesh mesh = build_level_mesh(load_level(map.text(), "test.map"), scenery, materials_of(scenery));
    ASSERT_EQ(mesh.chunks.size(), 2);
    EXPECT_FALSE(mesh.chunks[0].is_glass);
    EXPECT_TRUE(mesh.chunks[1].is_glass);
    EXPECT_EQ(mesh.indices.size(), 2 * 6 * 2 * 3);
}

TEST(LevelMesh, ShowsTheSidesOfALiquidThatMeetTheAir) {
    testing::MapText map;
    map.floor(9).box({-9, 1, 0}, {9, 2, 9}).water({0, 0, 0}, {1, 1, 4}).water({1, 0, 0}, {2, 1, 4});
    const Scenery scenery = scenery_of(map);
    const LevelMesh mesh = build_level_mesh(load_level(map.text(), "test.map"), scenery, materials_of(scenery));
    const auto in_a_pane = [](const LevelVertex& vertex) { return vertex.material.is_glass(); };
    EXPECT_EQ(std::ranges::count_if(mesh.vertices, in_a_pane), 4 * 4) << "two fronts and two ends";
}

TEST(LevelMesh, ClosesTheSolidsThatTheSideViewCuts) {
    const Scenery scenery = scenery_of(testing::MapText()
                                           .box({0, -1, 0}, {3, 1, 2})
                                           .ramp({5, -1, 0}, {9, 1, 2}, {1, 0, 0})
                                           .box({0, 5, 0}, {9, 6, 9}));
    LevelMesh mesh;
    build_section(scenery, materials_of(scenery), {}, 0.25F, mesh);
    float area = 0;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](std::size_t index) { return mesh.vertices[mesh.indices[first + index]].position; };
        area -= cross(corner(1) - corner(0), corner(2) - corner(0)).y / 2;
    }
    EXPECT_NEAR(area, 3 * 2 + 4, 1e-3);
}

}  // namespace
}  // namespace breakwater::render
