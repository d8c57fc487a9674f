#include "shared/math/random.h"
#include "tests/shared/world/helpers.h"

namespace breakwater::testing {
namespace {

TEST(Sweep, StopsASkinShortOfAFloor) {
    const SweepHit hit = load(yard()).brushes.sweep(body_at({0, 0, 2}), {0, 0, -4}, blocks_players);
    EXPECT_NEAR(2 - 4 * hit.fraction, sweep_skin, 1e-6);
    EXPECT_TRUE(near(hit.normal, {0, 0, 1}));
    EXPECT_FALSE(hit.started_inside);
}

TEST(Sweep, AnEmptySetStopsNothing) {
    const BrushSet nothing;
    EXPECT_FALSE(nothing.sweep(body_at({}), {100, 0, 0}, every_layer).hit());
    EXPECT_FALSE(nothing.overlaps(body_at({}), every_layer));
    EXPECT_FALSE(NearbyBrushes(nothing, body_at({}), every_layer).sweep(body_at({}), {1, 0, 0}).hit());
}

TEST(Sweep, TouchingIsNotOverlapping) {
    const Level level = load(yard());
    EXPECT_FALSE(level.brushes.overlaps(body_at({0, 0, 0}), blocks_players));
    EXPECT_TRUE(level.brushes.overlaps(body_at({0, 0, -0.001F}), blocks_players));
    EXPECT_TRUE(level.brushes.contains({0, 0, 0}, blocks_players));
    EXPECT_FALSE(level.brushes.contains({0, 0, 0.001F}, blocks_players));
}

TEST(Sweep, OnlyTheMasksLayersCount) {
    const Level level = load(yard().box({2, -1, 0}, {3, 1, 4}, "clip"));
    EXPECT_TRUE(level.brushes.sweep(body_at({}), {4, 0, 0}, blocks_players).hit());
    EXPECT_FALSE(level.brushes.sweep(body_at({}), {4, 0, 0}, layer_solid).hit());
}

TEST(Sweep, ABoxInsideMayLeaveButGoNoDeeper) {
    const Level level = load(yard());
    const Box sunk = body_at({0, 0, -0.25F});
    const SweepHit up = level.brushes.sweep(sunk, {0, 0, 1}, blocks_players);
    EXPECT_TRUE(up.started_inside);
    EXPECT_FALSE(up.hit());
    EXPECT_EQ(level.brushes.sweep(sunk, {0, 0, -5}, blocks_players).fraction, 0);
}

TEST(Sweep, ARayDoesNotSlipThroughASeam) {
    const Level level = load(MapText().box({0, -1, 0}, {1, 0, 2}).box({0, 0, 0}, {1, 1, 2}));
    for (const float distance : {3.0F, 300.0F}) {
        EXPECT_TRUE(level.brushes.sweep({{-1, 0, 1}, {-1, 0, 1}}, {distance, 0, 0}, layer_solid).hit());
    }
}

TEST(Sweep, BevelsLetABoxPassASharpEdge) {
    // The blade's faces, moved out by half a body, would meet 5 m beyond its edge.
    const Level level =
        load(MapText().hull({{0, 0, 0}, {-8, -9, 0}, {-9, -8, 0}, {0, 0, 4}, {-8, -9, 4}, {-9, -8, 4}}));
    EXPECT_FALSE(level.brushes.sweep(body_at({3, -1.9F, 1}), {-5, 5, 0}, layer_solid).hit());
    EXPECT_TRUE(level.brushes.sweep(body_at({3, -2.1F, 1}), {-5, 5, 0}, layer_solid).hit());
}

/// At the origin, and in a far corner, where a float resolves only a quarter of a millimetre.
class SweepAnywhere : public ::testing::TestWithParam<float> {
protected:
    [[nodiscard]] static Vec3 at(float x, float y, float z) { return Vec3{x, y, z} + Vec3{1, -1, 1} * GetParam(); }
};

TEST_P(SweepAnywhere, NothingPassesAWallOneUnitThickAt200MetresASecond) {
    const Level level = load(MapText().box(at(0, -9, -9), at(1.0F / 32, 9, 9)));
    for (int offset = 0; offset < 100; ++offset) {
        Vec3 feet = at(-8 - static_cast<float>(offset) / 30, 0, 0);
        for (int tick = 0; tick < 6; ++tick) {
            const Vec3 motion{200.0F / 60, 0.1F, 0};
            feet += motion * level.brushes.sweep(body_at(feet), motion, layer_solid).fraction;
        }
        ASSERT_NEAR(feet.x, at(-0.5F, 0, 0).x, 2 * sweep_skin);
        ASSERT_FALSE(level.brushes.overlaps(body_at(feet), layer_solid));
    }
}

TEST_P(SweepAnywhere, ABodySlidesOverTheSeamsOfAFloor) {
    MapText map;
    for (int tile = 0; tile < 40; ++tile) {
        map.box(at(static_cast<float>(tile), -2, -1), at(static_cast<float>(tile + 1), 2, 0));
    }
    const Level level = load(map);
    for (const float height : {0.0F, sweep_skin}) {
        EXPECT_FALSE(level.brushes.sweep(body_at(at(1, 0, height)), {38, 0.3F, 0}, layer_solid).hit());
        EXPECT_FALSE(level.brushes.sweep(body_at(at(1, 0, height)), {3, 0.3F, 0}, layer_solid).hit());
    }
}

TEST_P(SweepAnywhere, ABodySlidesUpTheSeamsOfASlopeAndKeepsItsSkin) {
    MapText map;
    for (int part = 0; part < 40; ++part) {
        const auto n = static_cast<float>(part);
        map.ramp(at(n * 1.75F, -9, n), at((n + 1) * 1.75F, 9, n + 1), {1, 0, 0});
    }
    const Level level = load(map);
    Vec3 feet = at(2, 0, 3);
    const SweepHit landing = level.brushes.sweep(body_at(feet), {0, 0, -3}, layer_solid);
    feet.z -= 3 * landing.fraction;
    const Vec3 wish{0.0731F, 0.003F, 0};
    const Vec3 step = wish - landing.normal * dot(wish, landing.normal);
    for (int tick = 0; tick < 1000; ++tick) {
        const NearbyBrushes nearby(level.brushes, body_at(feet).grown(1), layer_solid);
        ASSERT_FALSE(nearby.sweep(body_at(feet), step).hit()) << "tick " << tick;
        feet += step;
        ASSERT_FALSE(nearby.overlaps(body_at(feet))) << "tick " << tick;
        feet += nearby.clearance(body_at(feet));
    }
}

TEST_P(SweepAnywhere, ABodyDrivenIntoAnAcuteWedgeStaysOutOfItAndCanLeave) {
    const auto wall = [](float side) {
        return std::vector{at(0, 0, 0), at(-40, 2 * side, 0), at(0, 3 * side, 0),
                           at(0, 0, 4), at(-40, 2 * side, 4), at(0, 3 * side, 4)};
    };
    const Level level = load(MapText().hull(wall(1)).hull(wall(-1)));
    Random random(5);
    Vec3 feet = at(-30, 0, 1);
    for (int tick = 0; tick < 2000; ++tick) {
        const Vec3 motion{random.between(0, 1), random.between(-0.1F, 0.1F), 0};
        feet += motion * level.brushes.sweep(body_at(feet), motion, layer_solid).fraction;
        ASSERT_FALSE(level.brushes.overlaps(body_at(feet), layer_solid)) << "tick " << tick;
    }
    EXPECT_NEAR(body_at(feet).high.x, at(-10, 0, 0).x, 0.05);  // Where the wedge is one body wide.
    EXPECT_FALSE(level.brushes.sweep(body_at(feet), {-5, 0, 0}, layer_solid).hit());
}

INSTANTIATE_TEST_SUITE_P(Distances, SweepAnywhere, ::testing::Values(0.0F, 3900.0F));

TEST(BrushSet, ManyBrushesInOnePlaceAreAllFound) {
    const std::vector<Brush> brushes(3000, Brush{{{0, 0, 0}, {1, 1, 1}}});
    const BrushSet set(brushes);
    std::vector<std::uint16_t> buffer(set.size());
    const auto found = set.find_near({{1, 1, 1}, {2, 2, 2}}, buffer);
    ASSERT_EQ(found.size(), brushes.size());
    EXPECT_EQ(found.back(), 2999);
    EXPECT_TRUE(NearbyBrushes(set, set.bounds().grown(9), layer_solid).sweep(body_at({0, 0, 2}), {0, 0, -2}).hit());
}

}  // namespace
}  // namespace breakwater::testing
