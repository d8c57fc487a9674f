#include "shared/math/random.h"
#include "tests/shared/sim/movement/playground.h"

namespace breakwater::testing {
namespace {

/// From x = 0, twenty steps up to a landing.
MapText stairs(float run, float rise) {
    MapText map = MapText().floor();
    for (int step = 0; step < 20; ++step) {
        map.box({run * static_cast<float>(step), -50, 0}, {60, 50, rise * static_cast<float>(step + 1)});
    }
    return map;
}

/// A slope of 60 degrees that rises from x = 0 towards +X.
MapText steep_slope() {
    return MapText().ramp({0, -99, 0}, {20, 99, 34.641F}, {1, 0, 0});
}

/// An upright wall, 1 m thick, with its face from `from` to `to` and its back on the right.
std::vector<Vec3> wall_corners(Vec3 from, Vec3 to) {
    const Vec3 back = cross(normalized(to - from), {0, 0, 1});
    std::vector<Vec3> corners;
    for (const Vec3 foot : {from, to, from + back, to + back}) {
        corners.insert(corners.end(), {foot, foot + Vec3{0, 0, 8}});
    }
    return corners;
}

TEST(Stairs, CostNoSpeedUpOrDown) {
    Playground game(stairs(0.5F, 0.5F), {-6, 0, 0});
    const auto at_full_speed = [&] {
        EXPECT_EQ(game.medium(), Medium::ground);
        EXPECT_NEAR(game.speed(), 16, 0.001);
    };
    game.play("15 forward");
    game.play("80 forward", at_full_speed);
    EXPECT_NEAR(game.position().z, 10, 0.01);
    game.play("25 back");
    game.play("80 back", at_full_speed);
    EXPECT_NEAR(game.position().z, 0, 0.01);
}

TEST(Stairs, SeveralAreClimbedInOneTick) {
    Tuning tuning;
    tuning.move.friction = 0;
    Playground game(stairs(0.5F, 0.5F), {-2, 0, 0}, tuning);
    game.shove({100, 0, 0});
    game.play("10");
    EXPECT_NEAR(game.position().z, 10, 0.01);
    EXPECT_NEAR(game.speed(), 100, 0.01);
}

TEST(Stairs, AreClimbedWhilePressingIntoTheWallBesideThem) {
    for (const char* script : {"200 forward yaw=50", "200 forward yaw=-50"}) {
        Playground game(stairs(0.5F, 0.25F).box({-9, 0.6F, 0}, {60, 2, 20}).box({-9, -2, 0}, {60, -0.6F, 20}),
                        {-0.501F, 0, 0});
        game.play(script);
        EXPECT_NEAR(game.position().z, 5, 0.01) << script;
    }
}

TEST(Stairs, TheStepHeightIsTheLimit) {
    for (const float rise : {0.5625F, 0.59375F}) {
        Playground game(MapText().floor().box({2, -5, 0}, {50, 5, rise}), {0, 0, 0});
        game.play("60 forward=0.2");
        EXPECT_NEAR(game.position().z, rise <= 0.5625F ? rise : 0, 0.01);
    }
}

TEST(Stairs, ALowDoorwayWithASillIsPassed) {
    const MapText map = MapText().floor().box({2, -5, 0}, {3, 5, 0.25F}).box({2, -5, 2.5625F}, {3, 5, 6});
    Playground game(map, {0, 0, 0});
    game.play("40 forward");
    EXPECT_GT(game.position().x, 8);
}

TEST(Stairs, AJumpStepsOnToALedgeJustAboveIt) {
    Playground game(MapText().floor().box({1, -5, 0}, {50, 5, 2.5F}), {0, 0, 0});
    game.play("1 jump\n60 forward");
    EXPECT_NEAR(game.position().z, 2.5, 0.01);
}

TEST(Seams, InAFloorAndAnObliqueWallCatchNothing) {
    MapText map;
    for (int piece = -2; piece < 40; ++piece) {
        const auto at = static_cast<float>(piece);
        map.box({at * 2, -9, -1}, {at * 2 + 2, 60, 0});
        map.hull(wall_corners({at * 2, at, 0}, {at * 2 + 2, at + 1, 0}));
    }
    Playground game(map, {0, 1, 0});
    game.play("40 forward");
    const float speed = game.speed();
    EXPECT_GT(speed, 14);
    game.play("200 forward", [&] { EXPECT_NEAR(game.speed(), speed, 0.05); });
}

TEST(Seams, InADiagonalSurfRampCatchNothingNearOrFar) {
    constexpr Vec3 along{3, 1, 0};
    constexpr Vec3 uphill{-4, 12, 24};
    for (const Vec3 origin : {Vec3{}, Vec3{3500, -3700, 3800}}) {
        MapText map;
        for (int piece = -3; piece < 100; ++piece) {
            const Vec3 foot = origin + along * static_cast<float>(piece);
            const Vec3 end = foot + along;
            map.hull({foot, end, foot + uphill, end + uphill, foot + horizontal(uphill), end + horizontal(uphill)});
        }
        Playground game(map, origin + uphill * 0.5F + Vec3{0, 0, 1.3F});
        game.shove(normalized(along) * 40);
        game.play("400 left yaw=18.435", [&] { EXPECT_NEAR(dot(game.velocity(), normalized(along)), 40, 0.1); });
        EXPECT_GT(game.position().z, origin.z + 10);
    }
}

TEST(Wedges, BetweenARampAndARoofCanBeRunAlong) {
    const MapText map = MapText().ramp({0, -50, 0}, {20, 50, 8}, {1, 0, 0}).box({0, -50, 7}, {20, 50, 9});
    Playground game(map, {5, 0, 2.3F});
    game.play("60 forward");
    EXPECT_NEAR(game.position().z, 4.75, 0.005);
    game.play("60 forward yaw=45");
    EXPECT_GT(game.position().y, 9);
}

TEST(Wedges, AnAcuteCornerStopsABodyWithoutJitter) {
    const MapText map =
        MapText().floor().hull(wall_corners({0, -2, 0}, {20, 0, 0})).hull(wall_corners({20, 0, 0}, {0, 2, 0}));
    Playground game(map, {0, 0.5F, 0});
    game.play("120 forward");
    const Vec3 wedged = game.position();
    EXPECT_NEAR(wedged.x, 14.5, 0.05);
    game.play("60 forward", [&] { EXPECT_LT(length(game.position() - wedged), 0.005); });
    game.play("30 back");
    EXPECT_LT(game.position().x, 9);
}

TEST(Wedges, ASlopingCeilingStopsABodyOnTheFloor) {
    const MapText map =
        MapText().floor().hull({{0, -9, 4}, {0, 9, 4}, {20, -9, 0}, {20, 9, 0}, {20, -9, 4}, {20, 9, 4}});
    Playground game(map, {0, 0, 0});
    game.play("90 forward");
    EXPECT_NEAR(game.position().x, 8.25, 0.03);
    game.play("30 forward yaw=45");
    EXPECT_GT(game.position().y, 4);
}

TEST(Wedges, AVOfSteepSlopesIsLevelGround) {
    Playground game(steep_slope().ramp({-20, -99, 0}, {0, 99, 34.641F}, {-1, 0, 0}), {1, 0, 8});
    game.play("180");
    const Vec3 bottom = game.position();
    game.play("60", [&] {
        EXPECT_EQ(game.medium(), Medium::ground);
        EXPECT_EQ(game.velocity(), Vec3{});
        EXPECT_EQ(game.position(), bottom);
    });
    game.play("60 forward yaw=70", [&] { EXPECT_EQ(game.medium(), Medium::ground); });
    EXPECT_GT(game.position().y, 12);
    game.play("1 jump\n20");
    EXPECT_GT(game.position().z, bottom.z + 1.9F);
}

TEST(SteepSlopes, AreAnUprightWallToAWalker) {
    Playground game(steep_slope().floor(), {-5, 0, 0});
    game.play("90 forward yaw=30", [&] {
        EXPECT_EQ(game.medium(), Medium::ground);
        EXPECT_NEAR(game.position().z, 0, 0.005);
    });
    EXPECT_GT(game.velocity().y, 8);
}

TEST(SteepSlopes, CanBeSurfedButNotClimbed) {
    Playground game(steep_slope(), {10, -90, 18.3F});
    game.shove({0, 20, 0});
    game.play("30 right yaw=90");
    const float height = game.position().z;
    game.play("240 right", [&] {
        EXPECT_EQ(game.medium(), Medium::air);
        EXPECT_LE(game.velocity().z, 0.001);
    });
    EXPECT_NEAR(game.position().z, height, 0.05);
    EXPECT_NEAR(game.velocity().y, 20, 0.01);
    game.play("60");
    EXPECT_LT(game.position().z, height - 5);
}

TEST(SteepSlopes, TurnSpeedUpward) {
    Playground game(steep_slope(), {-2, 0, 3});
    game.shove({40, 0, 0});
    game.play("10 forward");
    EXPECT_GT(game.velocity().z, 12);
}

TEST(ThinSolids, StopABodyAt200MetresASecond) {
    constexpr float unit = 1.0F / 32;
    const MapText map = MapText().box({-50, -50, -unit}, {50, 50, 0}).box({10, -50, 0}, {10 + unit, 50, 50});
    Playground game(map, {0, 0, 0});
    for (int start = 0; start < 100; ++start) {
        const float offset = static_cast<float>(start) / 30;
        game.command({.kind = CommandKind::place, .vector = {offset, 0, 8 + offset}});
        game.shove(start % 2 == 0 ? Vec3{200, 0, 0} : Vec3{200, 0, -200});
        game.play("6");
        EXPECT_NEAR(game.position().x, 9.5, 0.01);
        EXPECT_GE(game.position().z, 0);
    }
}

TEST(FarCorners, HoldOnObliqueFloorsAndWalls) {
    for (const Vec3 far : {Vec3{3900, 3900, 3900}, Vec3{-3900, 3900, -3900}}) {
        const auto moved = [far](std::vector<Vec3> corners) {
            std::ranges::for_each(corners, [far](Vec3& corner) { corner += far; });
            return corners;
        };
        MapText map;
        map.hull(moved({{-30, -30, 0}, {30, -30, 2}, {-30, 30, 1}, {30, 30, 3}, {0, 0, -9}}));
        map.hull(moved(wall_corners({-20, -15, 0}, {22, -9, 0})));
        map.hull(moved(wall_corners({22, -9, 0}, {-3, 21, 0})));
        map.hull(moved(wall_corners({-3, 21, 0}, {-20, -15, 0})));
        Playground game(map, far + Vec3{0, 0, 3});
        Random random(3);
        for (int leg = 0; leg < 60; ++leg) {
            const char* keys = leg % 3 == 0 ? "90 forward jump yaw=" : "90 forward yaw=";
            game.play(keys + std::to_string(random.below(360)));
            EXPECT_LT(length(game.position() - far), 25);
        }
        EXPECT_EQ(game.count(EventKind::ring_out), 0);
        EXPECT_GT(game.count(EventKind::footstep), 100);
    }
}

}  // namespace
}  // namespace breakwater::testing
