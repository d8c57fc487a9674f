#include "shared/sim/movement/intent.h"
#include "tests/shared/sim/movement/playground.h"

namespace breakwater::testing {
namespace {

/// A floor, and from x = 0 a slope of 30 degrees.
MapText gentle_ramp() {
    return MapText().floor().ramp({0, -50, 0}, {69.282F, 50, 40}, {1, 0, 0});
}

TEST(Foot, RunsAtTopSpeedAndStopsDead) {
    Playground game(MapText().floor(), {0, 0, 0});
    game.play("40 forward left yaw=30");
    EXPECT_NEAR(game.speed(), 16, 0.01);
    EXPECT_EQ(game.player().stance, Stance::run);
    EXPECT_EQ(game.count(EventKind::footstep), 2);
    game.play("60");
    EXPECT_EQ(game.velocity(), Vec3{});
    EXPECT_EQ(game.player().stance, Stance::idle);
}

TEST(Intent, HasNoPressOfJumpWhileTheFightForbidsOne) {
    EXPECT_TRUE(intent_of({}, {}, {}, bit(Button::jump), {}).jump_pressed);
    const Intent stunned = intent_of({}, {}, {.up = full_axis}, bit(Button::jump), {.may_jump = false});
    EXPECT_FALSE(stunned.jump_pressed || stunned.jump);
}

TEST(Foot, AirStrafingGainsSpeed) {
    Playground game(MapText().floor(), {0, 0, 0});
    game.play("30 forward\n190 jump left turn=2");
    EXPECT_GT(length(horizontal(game.velocity())), 19);
}

TEST(Foot, ABodyAtRestKeepsEveryBit) {
    for (const Vec3 at : {Vec3{-5, 0, 1}, Vec3{10, 3, 7}}) {
        Playground game(gentle_ramp(), at);
        game.play("120");
        const PlayerState resting = game.player();
        game.play("30");
        EXPECT_EQ(game.position(), resting.position);
        EXPECT_EQ(game.velocity(), Vec3{});
    }
}

TEST(Foot, KeepsItsSpeedAndHeadingUpAndDownARamp) {
    Playground game(gentle_ramp(), {-8, -20, 0});
    game.play("15 forward yaw=45");
    const auto runs_straight = [&] {
        EXPECT_EQ(game.medium(), Medium::ground);
        EXPECT_NEAR(game.speed(), 16, 0.01);
        EXPECT_NEAR(game.velocity().x, game.velocity().y, 0.01);
    };
    game.play("90 forward", runs_straight);
    EXPECT_GT(game.position().z, 4);
    game.play("25 back");
    game.play("90 back", runs_straight);
    EXPECT_NEAR(game.position().z, 0, 0.01);
}

TEST(Foot, LandsOnARampWithItsSpeedAlongItWheneverItTouches) {
    Tuning tuning;
    tuning.move.gravity = 0;
    for (int start = 0; start < 50; ++start) {
        Playground game(gentle_ramp(), {-static_cast<float>(start) / 97, 0, 2}, tuning);
        game.shove({30, 0, 0});
        do {
            game.play("1");
        } while (game.medium() == Medium::air && game.state().tick < 20);
        EXPECT_EQ(game.medium(), Medium::ground);
        EXPECT_NEAR(game.speed(), 30 * 0.866, 0.01) << start;
    }
}

TEST(Foot, WaitsWhileFrozen) {
    Playground game(MapText().floor(), {0, 0, 0});
    game.play("10 forward");
    const Vec3 held_at = game.position();
    game.command({.kind = CommandKind::freeze});
    game.play("30 forward jump");
    EXPECT_EQ(game.position(), held_at);
    game.command({.kind = CommandKind::unfreeze});
    game.play("5 forward");
    EXPECT_GT(game.position().x, held_at.x);
}

TEST(Foot, KeepsItsYInThePlane) {
    const MapText map =
        MapText().floor().hull({{4, -3, 0}, {10, 3, 0}, {10, -3, 0}, {4, -3, 9}, {10, 3, 9}, {10, -3, 9}});
    Playground game(map, {0, 0.25F, 0}, {.plane = true});
    game.shove({0, 9, 0});
    game.play("60 right\n60 right jump yaw=40");
    EXPECT_EQ(game.position().y, 0.25F);
    EXPECT_NEAR(game.position().x, 6.25, 0.02);
}

TEST(Jump, RisesTwoMetresAndLands) {
    Playground game(MapText().floor(), {0, 0, 0});
    float highest = 0;
    game.play("1 jump\n60", [&] { highest = std::max(highest, game.position().z); });
    EXPECT_NEAR(highest, 2.083, 0.01);
    EXPECT_EQ(game.count(EventKind::jump), 1);
    ASSERT_EQ(game.count(EventKind::land), 1);
    EXPECT_NEAR(game.amounts(EventKind::land)[0], 10, 0.5);
}

TEST(Jump, HeldKeepsSpeed) {
    Playground game(MapText().floor(), {0, 0, 0});
    game.play("30 forward\n140 jump");
    EXPECT_NEAR(game.velocity().x, 16, 0.001);
}

TEST(Jump, ATapBetweenTwoTicksCounts) {
    Playground game(MapText().floor(), {0, 0, 0});
    game.hold(0, {.tapped = bit(Button::jump)});
    game.tick();
    EXPECT_EQ(game.player().stance, Stance::jump);
}

TEST(Jump, UpARampGoesHigherAndFromRestCarriesDownhill) {
    Playground running(gentle_ramp(), {-8, 0, 0});
    running.play("60 forward\n1 jump");
    EXPECT_NEAR(running.velocity().z, 8 + 7.5, 0.05);

    Playground standing(gentle_ramp(), {10, 0, 5.9F});
    standing.play("1 jump");
    EXPECT_NEAR(standing.velocity().x, -4.33, 0.01);
    EXPECT_EQ(standing.velocity().z, 10);
}

TEST(Jump, MayGoStraightUpAsInQuake) {
    Tuning tuning;
    tuning.move.jump_along_normal = false;
    Playground game(gentle_ramp(), {-8, 0, 0}, tuning);
    game.play("60 forward\n1 jump");
    EXPECT_NEAR(game.velocity().z, 8 + 10, 0.05);
}

TEST(Crouch, StaysLowUnderARoofAndRisesOnceClear) {
    for (const char* under_roof : {"20", "20 jump"}) {
        Playground game(MapText().floor().box({2, -5, 1.5F}, {12, 5, 3}), {0, 0, 0});
        game.play("15 crouch forward");
        game.play(under_roof, [&] {
            EXPECT_TRUE(game.player().crouched);
            EXPECT_EQ(game.player().eye_height, 0.7F);
        });
        game.play("60 forward");
        EXPECT_FALSE(game.player().crouched);
        EXPECT_EQ(game.player().eye_height, 2);
    }
}

}  // namespace
}  // namespace breakwater::testing
