#include "shared/sim/water/layout.h"

#include <gtest/gtest.h>

#include "shared/settings/game_setup.h"
#include "tests/shared/sim/water/pond.h"
#include "tests/support/paths.h"

namespace breakwater::testing {
namespace {

float open_area(const Surface& surface) {
    const auto wet = std::ranges::count_if(surface.flags, std::identity());
    return static_cast<float>(wet) * surface.cell * surface.cell;
}

TEST(Layout, APoolIsOneGridOfItsOwnSize) {
    const Pond pond(plain_pool());
    ASSERT_EQ(pond.water.surfaces().size(), 1U);
    const Surface& surface = pond.water.surfaces()[0];
    EXPECT_EQ(surface.width, 64);
    EXPECT_EQ(surface.depth, 32);
    EXPECT_EQ(surface.origin, (Vec3{0.125F, 0.125F, 0}));
    EXPECT_EQ(open_area(surface), 16 * 8);
}

TEST(Layout, BrushesThatTouchShareASurfaceWithTheirTrueOutline) {
    const Pond pond(plain_pool().water({16, 0, -2}, {20, 2, 0}).water({0, 0, -9}, {16, 8, -4}));
    ASSERT_EQ(pond.water.surfaces().size(), 1U);
    EXPECT_EQ(open_area(pond.water.surfaces()[0]), 16 * 8 + 4 * 2);
}

TEST(Layout, ASlantedBrushKeepsItsOutline) {
    const Pond pond(MapText().floor().brush(
        hull_brush({{0, 0, 0}, {16, 0, 0}, {0, 8, 0}, {0, 0, 3}, {16, 0, 3}, {0, 8, 3}}, "*water")));
    EXPECT_NEAR(open_area(pond.water.surfaces()[0]), 8 * 8, 1);
    EXPECT_TRUE(pond.at({2, 2, 0.5F}));
    EXPECT_FALSE(pond.at({14, 7, 0.5F}));
}

TEST(Layout, IslandsAndFlushFloorsAreLandButABridgeIsNot) {
    const Pond pond(plain_pool().box({2, 2, -4}, {4, 4, 1}).box({6, 2, -4}, {7, 3, 0}).box({9, 0, 1}, {11, 8, 2}));
    EXPECT_EQ(open_area(pond.water.surfaces()[0]), 16 * 8 - 4 - 1);
}

TEST(Layout, PoolsAtSeveralLevelsAreApart) {
    Pond pond(plain_pool().water({4, 2, 6}, {8, 6, 9}).water({30, 0, -4}, {34, 4, 0}));
    ASSERT_EQ(pond.water.surfaces().size(), 3U);
    pond.splash(Pond::splash_at(4, 4));
    EXPECT_FALSE(pond.water.is_asleep(0));
    EXPECT_TRUE(pond.water.is_asleep(1) && pond.water.is_asleep(2));
    EXPECT_EQ(pond.at({5, 3, 6.5F})->level, 9);
    EXPECT_FALSE(pond.at({5, 3, 3}));
}

TEST(Layout, AFloodedTunnelHasNoSurface) {
    const Pond pond(
        plain_pool().water({16, 2, -4}, {40, 4, -3}).box({16, 0, -3}, {40, 8, 2}).water({40, 0, -4}, {44, 8, 0}));
    ASSERT_EQ(pond.water.surfaces().size(), 2U);
    const std::optional<Immersion> crouched_under_the_roof = pond.at({25, 3, -4});
    ASSERT_TRUE(crouched_under_the_roof);
    EXPECT_TRUE(crouched_under_the_roof->covers(-2.5F));
    EXPECT_GT(crouched_under_the_roof->level, 10);
    EXPECT_FALSE(pond.at({25, 3, 2}));
}

TEST(Layout, StackedBrushesHaveNoSurfaceBetweenThem) {
    const Pond pond(MapText().floor().water({0, 0, 2}, {8, 8, 6}).water({0, 0, 0}, {8, 8, 2}));
    EXPECT_EQ(pond.water.surfaces().size(), 1U);
    for (const float z : {0.0F, 0.5F, 1.9F, 2.0F, 5.9F}) {
        EXPECT_EQ(pond.at({4, 4, z})->level, 6) << z;
        EXPECT_TRUE(pond.at({4, 4, z})->covers(z)) << z;
    }
}

TEST(Layout, ASeaOf512MetresDoublesItsCellTwice) {
    const Pond pond(MapText().water({-256, -256, -8}, {256, 256, 0}));
    const Surface& sea = pond.water.surfaces()[0];
    EXPECT_EQ(sea.cell, 1);
    EXPECT_EQ(sea.doublings, 2);
    EXPECT_EQ(sea.cell_count(), max_surface_cells);
}

TEST(Layout, APoolCutFromAVastBrushKeepsFineCells) {
    MapText map;
    map.water({-200, -200, -8}, {200, 200, 0})
        .box({-200, -200, -1}, {0, 200, 1})
        .box({10, -200, -1}, {200, 200, 1});
    const Pond pond(map.box({0, -200, -1}, {10, 0, 1}).box({0, 10, -1}, {10, 200, 1}));
    EXPECT_EQ(pond.water.surfaces()[0].cell, 0.25F);
    EXPECT_NEAR(open_area(pond.water.surfaces()[0]), 100, 1);
}

TEST(Layout, ALongCanalFitsASplashsCoordinates) {
    const Pond pond(MapText().water({-1500, 0, -2}, {1500, 2, 0}));
    EXPECT_LE(pond.water.surfaces()[0].width, max_surface_side);
}

TEST(Layout, ManySeasShareTheLevelsCells) {
    MapText map;
    for (int storey = 0; storey < 9; ++storey) {
        const auto z = static_cast<float>(storey * 10);
        map.water({0, 0, z}, {128, 128, z + 2});
    }
    const Pond pond(map);
    int cells = 0;
    for (const Surface& surface : pond.water.surfaces()) {
        cells += surface.cell_count();
    }
    EXPECT_EQ(pond.water.surfaces().size(), 9U);
    EXPECT_LE(cells, max_level_water_cells);
}

TEST(Layout, PuddlesPastTheLimitAreStillWater) {
    MapText map;
    map.water({0, 0, -2}, {900, 1, -1});
    for (int puddle = 0; puddle < max_surfaces + 40; ++puddle) {
        const auto x = static_cast<float>(puddle * 3);
        map.water({x, 0, -1}, {x + 1, 1, 1});
    }
    const Pond pond(map);
    EXPECT_EQ(std::ssize(pond.water.surfaces()), max_surfaces);
    EXPECT_EQ(pond.at({(max_surfaces + 39) * 3 + 0.5F, 0.5F, -1})->level, 1);
}

TEST(Layout, AQuakeMapsPoolsAreFound) {
    const std::string path = sample_path("maps/id_dm3.map");
    if (path.empty()) {
        GTEST_SKIP() << "The sample maps are absent.";
    }
    const auto map = load_game_map(path);
    const Water water(map->level, Tuning());
    ASSERT_FALSE(water.surfaces().empty());
    EXPECT_TRUE(std::ranges::any_of(water.surfaces(), [](const Surface& surface) {
        return surface.origin.z == -208.0F / units_per_metre && open_area(surface) > 100;
    }));
}

}  // namespace
}  // namespace breakwater::testing
