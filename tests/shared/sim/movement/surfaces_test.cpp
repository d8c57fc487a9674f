// Ladders, slick floors and currents.
#include "tests/shared/sim/movement/playground.h"

namespace breakwater::testing {
namespace {

constexpr int ladder_contents = 0x20000000;
constexpr int clip_contents = 0x10000;
constexpr int water_contents = 0x20;
constexpr int northward_contents = 0x80000;
constexpr int slick_flag = 0x2;

std::string ladder_brush(std::string_view texture = "stone") {
    return box_brush({3.875F, -0.5F, 0}, {4, 0.5F, 8}, texture);
}

/// A tower 8 m tall from x = 4.
MapText tower() {
    return MapText().floor().box({4, -9, 0}, {40, 9, 8});
}

MapText tower_with_ladder() {
    return tower().brush(with_bits(ladder_brush(), ladder_contents));
}

TEST(Ladder, OfEachKindIsClimbedAndLeftAtTheTop) {
    for (const MapText& map :
         {tower_with_ladder(), tower().brush(with_bits(ladder_brush(), ladder_contents | clip_contents)),
          tower().brush(ladder_brush("LADDER")), tower().brush(ladder_brush("common/ladderclip")),
          tower().entity("func_ladder", {}, ladder_brush()),
          tower().entity("func_train", {}, ladder_brush("ladder"))}) {
        Playground game(map, {0, 0, 0});
        game.play("1");
        play_predicted(game, "50 forward pitch=45");
        EXPECT_NEAR(game.velocity().z, 6.25, 0.001);
        EXPECT_EQ(game.player().stance, Stance::run);
        play_predicted(game, "90 forward pitch=45\n30");
        EXPECT_EQ(game.medium(), Medium::ground);
        EXPECT_NEAR(game.position().z, 8, 0.01);
    }
}

TEST(Ladder, IsClimbedStraightFromAnAngleAndInThePlane) {
    Playground askew(tower_with_ladder(), {3.3F, 0, 0});
    askew.play("140 forward yaw=40");
    EXPECT_GT(askew.position().z, 7.9);
    Playground flat(tower_with_ladder(), {0, 0, 0}, {.plane = true});
    flat.play("140 right");
    EXPECT_GT(flat.position().z, 7.9);
}

TEST(Ladder, HoldsAPlayerWhoLetsGoOfTheKeys) {
    Playground game(tower_with_ladder(), {0, 0, 0});
    game.play("50 forward\n1");
    const Vec3 hanging = game.position();
    game.play("60");
    EXPECT_GT(hanging.z, 2);
    EXPECT_EQ(game.position(), hanging);
    EXPECT_EQ(game.player().stance, Stance::idle);
}

TEST(Ladder, IsDescendedToTheFloor) {
    for (const char* down : {"60 forward pitch=-60", "60 back", "60 crouch"}) {
        Playground game(tower_with_ladder(), {0, 0, 0});
        game.play("50 forward");
        game.play(down, [&] { EXPECT_GE(game.velocity().z, -6.26) << down; });
        EXPECT_EQ(game.medium(), Medium::ground) << down;
    }
}

TEST(Ladder, IsLeftByAJumpAShoveOrAStepAside) {
    for (const char* leaving : {"1 jump\n60", "60 forward jump", "90 left", ""}) {
        Playground game(tower_with_ladder(), {0, 0, 0});
        game.play("50 forward");
        if (*leaving == '\0') {
            game.shove({-5, 0, 0});
        }
        float lowest = 9;
        game.play(*leaving == '\0' ? "60" : leaving, [&] { lowest = std::min(lowest, game.position().z); });
        EXPECT_LT(lowest, 0.01) << leaving;
    }
}

TEST(Ladder, LeadsOutOfDeepWater) {
    Playground game(tower_with_ladder().water({-9, -9, 0}, {4, 9, 4}), {2, 0, 1});
    game.play("150 forward\n30");
    EXPECT_NEAR(game.position().z, 8, 0.01);
}

TEST(Slick, AFloorOfEachKindHasNoFriction) {
    const auto sheet = [](std::string_view texture) { return box_brush({0, -9, -1}, {30, 9, 0}, texture); };
    const MapText ends = MapText().box({-20, -9, -1}, {0, 9, 0}).box({30, -9, -1}, {60, 9, 0});
    for (const MapText& map :
         {MapText(ends).brush(with_bits(sheet("ice"), 0, slick_flag)), MapText(ends).brush(sheet("common/slick")),
          MapText(ends).brush(sheet("slick")), MapText(ends).entity("func_train", {}, sheet("slick"))}) {
        Playground game(map, {-10, 0, 0});
        game.play("45 forward");
        const float speed = game.speed();
        play_predicted(game, "60");
        EXPECT_GT(speed, 15);
        EXPECT_EQ(game.speed(), speed);
        game.play("120");
        EXPECT_EQ(game.speed(), 0);
    }
}

TEST(Slick, AWallMakesNoFloorSlick) {
    Playground game(MapText().floor().box({-50, 0.5F, 0}, {50, 2, 4}, "slick"), {0, -0.01F, 0});
    game.play("30 forward yaw=5\n60");
    EXPECT_EQ(game.speed(), 0);
}

TEST(Current, CarriesASwimmerWhoCanJustHoldAgainstIt) {
    const std::string pool = box_brush({-9, -9, 0}, {9, 60, 6}, "*water");
    for (const MapText& map : {MapText().floor().brush(with_bits(pool, water_contents | northward_contents)),
                               MapText().floor().brush(pool).entity("func_current", {{"angle", "90"}}, pool)}) {
        Playground game(map, {0, 0, 4});
        game.play("1");
        play_predicted(game, "240");
        EXPECT_NEAR(game.velocity().y, 3, 0.001);
        game.play("240 right");
        EXPECT_NEAR(game.velocity().y, 0, 0.001);
    }
}

TEST(Current, InAFloorIsAConveyor) {
    Playground game(MapText().brush(with_bits(box_brush({-9, -9, -1}, {9, 9, 0}), northward_contents)), {0, 0, 0});
    game.play("1");
    play_predicted(game, "59");
    EXPECT_NEAR(game.position().y, 3, 0.01);
}

TEST(Plane, PlayersShareTheLaneThatHasMostSpawns) {
    Playground game(MapText().floor().spawn({0, 9, 0}).spawn({5, 3, 0}).spawn({9, -7, 0}).spawn({-5, 3.25F, 0}),
                    {0, 3, 0}, {.plane = true});
    for (int player = 0; player < 8; ++player) {
        game.join();
    }
    for (int round = 0; round < 10; ++round) {
        game.command({CommandKind::respawn, 0});
        game.tick();
        for (const PlayerState& player : game.state().players) {
            EXPECT_EQ(player.position.y, 3);
        }
    }
}

}  // namespace
}  // namespace breakwater::testing
