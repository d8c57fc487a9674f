#include "tests/shared/sim/movement/playground.h"

namespace breakwater::testing {
namespace {

/// Water from z = -8 to 0.
MapText deep_pool() {
    return MapText().box({-20, -20, -9}, {20, 20, -8}).water({-15, -8, -8}, {15, 8, 0});
}

/// A floor at z = 0, under a tide that rises from 0.5 m to 3 m in 5 s.
MapText tidal_flat() {
    return MapText().floor().entity("func_water", {{"tide", "80"}, {"period", "20"}},
                                    box_brush({-8, -8, -3}, {8, 8, 0.5F}, "*water"));
}

TEST(Swim, FallsInWithOneSplashAndFloats) {
    Playground game(deep_pool(), {0, 0, 3});
    game.play("600");
    EXPECT_EQ(game.count(EventKind::splash), 1);
    EXPECT_EQ(game.player().swim_style, SwimStyle::tread_water);
    EXPECT_NEAR(game.position().z, -1.5, 0.001);
}

TEST(Swim, StaysSwimmingAlongTheSurfaceThroughWaves) {
    Playground game(deep_pool(), {-12, 0, -2});
    const auto swims = [&] { EXPECT_EQ(game.player().stance, Stance::swim); };
    game.play("600", swims);
    constexpr int divers = 6;
    float highest = -9;
    for (int diver = 0; diver < divers; ++diver) {
        game.add({game.position().x + 3, 1.5F, 4});
        game.play("70 forward", [&] {
            swims();
            highest = std::max(highest, game.position().z);
        });
    }
    EXPECT_GT(highest, -1.45);
    EXPECT_EQ(game.count(EventKind::splash), divers);
}

TEST(Swim, ComesToAnExactRest) {
    Playground game(deep_pool(), {0, 0, -2});
    game.play("60 forward\n240");
    const Vec3 resting = game.position();
    game.play("10");
    EXPECT_EQ(game.position(), resting);
}

TEST(Swim, JumpsOutOnlyAtTheSurface) {
    Playground game(deep_pool(), {0, 0, -5});
    game.play("50 jump");
    EXPECT_EQ(game.player().swim_style, SwimStyle::swim_up);
    EXPECT_EQ(game.medium(), Medium::water);
    game.play("45 jump");
    EXPECT_EQ(game.medium(), Medium::air);
    EXPECT_GT(game.position().z, 1);
}

TEST(Swim, FindsNoSurfaceBetweenStackedBrushes) {
    Playground game(deep_pool().water({-15, -8, 0}, {15, 8, 6}), {0, 0, -4});
    game.play("120 jump", [&] { EXPECT_EQ(game.medium(), Medium::water); });
    EXPECT_GT(game.position().z, 1.5);
}

TEST(Swim, ABeachLiftsASwimmerOutAndLetsThemBackIn) {
    Playground game(deep_pool().ramp({-15, -8, -4}, {20, 8, 1}, {1, 0, 0}), {-5, 0, -1.6F});
    int changes = 0;
    Medium last = Medium::water;
    const auto count_changes = [&] { changes += std::exchange(last, game.medium()) != game.medium() ? 1 : 0; };
    game.play("190 forward\n30", count_changes);
    EXPECT_EQ(game.medium(), Medium::ground);
    game.play("120 back", count_changes);
    EXPECT_EQ(game.medium(), Medium::water);
    EXPECT_EQ(changes, 2);
}

TEST(Swim, TheWatersSideEndsIt) {
    Playground game(deep_pool(), {14, 0, -3});
    game.play("60 forward");
    EXPECT_NE(game.medium(), Medium::water);
}

TEST(Swim, ATideFloodsTheFloorLiftsTheSwimmerAndSetsThemDown) {
    Playground game(tidal_flat(), {0, 0, 0});
    game.play("10");
    EXPECT_EQ(game.medium(), Medium::ground);
    play_predicted(game, "290");
    EXPECT_EQ(game.medium(), Medium::water);
    EXPECT_NEAR(game.position().z, 1.5, 0.01);
    EXPECT_NEAR(game.velocity().z, 0, 0.01);
    play_predicted(game, "300");
    EXPECT_EQ(game.medium(), Medium::ground);
    EXPECT_EQ(game.count(EventKind::splash), 0);
}

TEST(Swim, BlendsAlikeAtEveryTickRate) {
    for (const int rate : {20, 50, 60, 128}) {
        Playground game(deep_pool(), {0, 0, -6}, {.tick_rate = rate});
        game.play(std::to_string(rate / 2) + " forward");
        EXPECT_NEAR(game.velocity().x, 3 * (1 - std::pow(0.95, 30)), 0.001) << rate;
    }
}

TEST(Swim, MaySteerByPitch) {
    Tuning tuning;
    tuning.swim.steer_by_pitch = true;
    Playground game(deep_pool(), {0, 0, -2}, tuning);
    game.play("60 forward pitch=-90");
    EXPECT_NEAR(game.velocity().z, -3, 0.001);
    EXPECT_NEAR(game.velocity().x, 0, 0.001);
}

TEST(Swim, DivesWithALowBoxAndAHighEye) {
    Playground game(deep_pool(), {0, 0, -2});
    game.play("30 crouch");
    EXPECT_TRUE(game.player().crouched);
    EXPECT_EQ(game.player().eye_height, 2);
}

}  // namespace
}  // namespace breakwater::testing
