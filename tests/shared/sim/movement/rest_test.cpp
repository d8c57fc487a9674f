// A steady push into anything that stops a body ends still, in one state. Each test draws its shapes from a seed.
#include <numbers>

#include "shared/math/random.h"
#include "tests/shared/sim/movement/playground.h"

namespace breakwater::testing {
namespace {

#ifdef NDEBUG
constexpr int shapes = 300;
#else
constexpr int shapes = 30;
#endif

Vec3 toward(float degrees) {
    return heading(angle_from_degrees(degrees));
}

/// Two faces that meet over `foot`. `facing` is the way into the corner, and a `slope` of 90 is an upright wall.
struct Corner {
    Vec3 foot;
    float facing = 0;
    float width = 127;
    std::array<float, 2> slopes{90, 90};

    static Corner at_random(Random& random) {
        Corner corner;
        corner.foot.x = random.between(-40, 40);
        corner.foot.y = random.between(-40, 40);
        corner.facing = random.between(0, 360);
        corner.width = random.between(30, 170);
        return corner;
    }

    [[nodiscard]] MapText added_to(MapText map, float height = 12) const {
        for (const int side : {0, 1}) {
            const Vec3 inward = toward(facing + (side == 0 ? 1.0F : -1.0F) * (90 - width / 2));
            const Vec3 along = cross(inward, {0, 0, 30});
            const float lean = height / std::tan(slopes.at(side) * std::numbers::pi_v<float> / 180);
            std::vector<Vec3> points;
            for (const Vec3 end : {foot + along, foot - along}) {
                const Vec3 back = end + inward * (std::max(lean, 0.0F) + 2);
                // Whole units, as an editor would save them.
                for (const Vec3 point : {end, back, end + inward * lean + Vec3{0, 0, height}}) {
                    points.push_back({std::round(point.x * 32) / 32, std::round(point.y * 32) / 32, point.z});
                }
            }
            map.hull(points);
        }
        return map;
    }

    /// A place to start from that is clear of both faces at this height.
    [[nodiscard]] Vec3 start(float height = 0) const { return foot - toward(facing) * 6 + Vec3{0, 0, height}; }

    /// A yaw that leads into the corner along either face.
    [[nodiscard]] std::string yaw(Random& random) const {
        return " yaw=" + std::to_string(facing + random.between(-0.7F, 0.7F) * std::min(90 - width / 2, 40.0F));
    }
};

std::ostream& operator<<(std::ostream& out, const Corner& corner) {
    return out << ", a corner of " << corner.width << " degrees with slopes of " << corner.slopes[0] << " and "
               << corner.slopes[1];
}

/// Plays on for a second, in which the player must neither move nor change stance.
::testing::AssertionResult stays_still(Playground& game, const std::string& keys) {
    const PlayerState first = game.player();
    float furthest = 0;
    int changes = 0;
    game.play(std::to_string(game.tuning().tick_rate) + " " + keys, [&] {
        furthest = std::max(furthest, length(game.position() - first.position));
        changes += game.player().stance != first.stance ? 1 : 0;
    });
    return ::testing::AssertionResult(furthest < 1e-4F && changes == 0)
           << "it moved by " << furthest << " m, and had another stance on " << changes << " ticks";
}

/// Allows 5 minutes, as a body may first creep along a face, or swing to and fro where it has no friction.
::testing::AssertionResult comes_to_rest(Playground& game, const std::string& keys) {
    for (int second = 0; second < 300 && !stays_still(game, keys); ++second) {
    }
    return stays_still(game, keys);
}

TEST(Rest, InACornerOf127Degrees) {
    const Corner corner;
    Playground game(corner.added_to(MapText().floor()), corner.start());
    game.play("120 forward");
    EXPECT_TRUE(stays_still(game, "forward"));
    EXPECT_EQ(game.player().stance, Stance::idle);
}

TEST(Rest, InAnyCornerOnFootAtAnyTickRate) {
    for (int seed = 0; seed < shapes; ++seed) {
        Random random(1, seed);
        Corner corner = Corner::at_random(random);
        for (float& slope : corner.slopes) {
            slope = seed % 2 == 0 ? 90 : random.between(55, 115);
        }
        const int rate = std::array{60, 20, 128}.at(seed % 3);
        Playground game(corner.added_to(MapText().floor()), corner.start(), {.tick_rate = rate});
        game.play(std::to_string(rate) + " forward" + corner.yaw(random));
        EXPECT_TRUE(comes_to_rest(game, "forward")) << "seed " << seed << corner;
        EXPECT_LT(game.position().z, 0.01) << "seed " << seed << corner;
        EXPECT_LT(length(game.position() - corner.foot), 5.5) << "seed " << seed << corner;
    }
}

TEST(Rest, InAnyCornerOnASlickFloor) {
    for (int seed = 0; seed < shapes / 3; ++seed) {
        Random random(7, seed);
        const Corner corner = Corner::at_random(random);
        Playground game(corner.added_to(MapText().box({-99, -99, -1}, {99, 99, 0}, "slick")), corner.start());
        game.play("1 forward" + corner.yaw(random));
        EXPECT_TRUE(comes_to_rest(game, "forward")) << "seed " << seed << corner;
    }
}

TEST(Rest, InARoomOfManyWallsAndBoulders) {
    for (int seed = 0; seed < shapes; ++seed) {
        Random random(8, seed);
        MapText map = MapText().floor();
        for (int side = 0; side < 6; ++side) {
            const float facing = static_cast<float>(side) * 60 + random.between(-20, 20);
            map = Corner{toward(facing) * random.between(5, 8), facing, random.between(120, 170)}.added_to(map);
        }
        for (int boulder = 0; boulder < 5; ++boulder) {
            const Vec3 centre = toward(random.between(0, 360)) * 4.5F;
            std::vector<Vec3> points(6);
            for (Vec3& point : points) {
                for (int axis = 0; axis < 3; ++axis) {
                    point[axis] = std::round(centre[axis] + random.between(axis == 2 ? -1 : -2, axis == 2 ? 4 : 2));
                }
            }
            map.hull(points);
        }
        Playground game(map, {0, 0, 0});
        game.play("1 forward yaw=" + std::to_string(random.below(360)));
        EXPECT_TRUE(comes_to_rest(game, "forward")) << "seed " << seed;
    }
}

TEST(Rest, InAnyCornerAfloat) {
    for (int seed = 0; seed < shapes / 3; ++seed) {
        Random random(2, seed);
        const Corner corner = Corner::at_random(random);
        const MapText pool = MapText().floor().water(corner.foot - Vec3{9, 9, 0}, corner.foot + Vec3{9, 9, 5});
        Tuning tuning;
        tuning.water.cell = 4;
        Playground game(corner.added_to(pool), corner.start(3), tuning);
        game.play("1 forward" + corner.yaw(random));
        EXPECT_TRUE(comes_to_rest(game, "forward")) << "seed " << seed << corner;
    }
}

TEST(Rest, ABodyThatIsPushedIntoACornerStillFallsDownIt) {
    for (int seed = 0; seed < shapes; ++seed) {
        Random random(3, seed);
        const Corner corner = Corner::at_random(random);
        Playground game(corner.added_to(MapText(), 200), corner.start(190));
        game.shove(toward(corner.facing) * 8);
        game.play("120 forward" + corner.yaw(random));
        EXPECT_NEAR(game.velocity().z, -50, 0.5) << "seed " << seed << corner;
    }
}

TEST(Rest, SteeringClimbsNoCreaseOfSteepSlopes) {
    for (int seed = 0; seed < shapes; ++seed) {
        Random random(4, seed);
        Corner corner = Corner::at_random(random);
        corner.slopes = {random.between(55, 85), random.between(55, 90)};
        if (seed == 0) {
            corner = {.width = 60, .slopes{60, 60}};
        }
        Playground game(corner.added_to(MapText().floor()), corner.start());
        const std::string yaw = corner.yaw(random);
        game.play("180 forward" + yaw + "\n1 forward jump");
        EXPECT_TRUE(comes_to_rest(game, "forward")) << "seed " << seed << corner;
        // The jump gives 2.08 m, and the speed that the body gathers on its way to the slopes a little more.
        EXPECT_LT(game.position().z, 2.35) << "seed " << seed << corner;
        game.play("240");
        EXPECT_LT(game.position().z, 0.05) << "seed " << seed << corner;
    }
}

TEST(Rest, WithJumpHeldUnderAnyRoofThatLeavesNoRoomToLeap) {
    for (int seed = 0; seed < shapes / 3; ++seed) {
        Random random(5, seed);
        const float gap = seed == 0 ? 0.5F : random.between(0.05F, 2.2F);
        Tuning tuning;
        tuning.water.cell = 4;
        const MapText map = MapText().floor().water({-9, -9, 0}, {9, 9, 6}).box({-9, -9, 6 + gap}, {9, 9, 12});
        Playground game(map, {0, 0, 1}, tuning);
        game.play("240 jump");
        EXPECT_TRUE(stays_still(game, "jump")) << "a gap of " << gap;
        EXPECT_EQ(game.player().stance, Stance::swim);
        EXPECT_EQ(game.count(EventKind::jump), 0);
    }
}

TEST(Rest, ASwimmerUnderALowRoofStillLeapsOnToALedge) {
    const MapText map = MapText().water({-9, -9, -6}, {9, 9, 0}).box({-9, -9, 2}, {9, 9, 3});
    Playground game(MapText(map).box({3, -9, -6}, {99, 9, -0.5F}), {0, 0, -2});
    game.play("120 forward jump\n90");
    EXPECT_EQ(game.medium(), Medium::ground);
}

TEST(Rest, WithJumpHeldInAPassageThatJustFits) {
    Playground game(MapText().floor().box({-9, -9, 2.28125F}, {9, 9, 3}), {0, 0, 0});
    game.play("10 jump");
    EXPECT_TRUE(stays_still(game, "jump"));
}

}  // namespace
}  // namespace breakwater::testing
