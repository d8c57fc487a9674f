#include "shared/sim/movement/rail.h"

#include "tests/shared/sim/movement/playground.h"

namespace breakwater::testing {
namespace {

/// At 10 m/s: 20 m along +X, then 20 m along +Y, and from there back to the start if it `loops`.
MapText corner_rail(bool loops = false) {
    MapText map = MapText().floor().entity("func_rail", {{"target", "a"}, {"speed", "320"}});
    map.point_entity("path_corner", {0, 0, 1}, {{"targetname", "a"}, {"target", "b"}});
    map.point_entity("path_corner", {20, 0, 1}, {{"targetname", "b"}, {"target", "c"}});
    return map.point_entity("path_corner", {20, 20, 1}, {{"targetname", "c"}, {loops ? "target" : "message", "a"}});
}

TEST(Rail, IsTakenOnlyWithinReach) {
    for (const float aside : {1.4F, 1.6F}) {
        Playground game(corner_rail(), {5, aside, 0});
        game.play("1");
        EXPECT_EQ(can_take_rail(game.simulation().level(), {}, game.player()), aside < 1.5F);
        game.play("5 use");
        EXPECT_FALSE(can_take_rail(game.simulation().level(), {}, game.player()));
        EXPECT_EQ(game.player().stance, aside < 1.5F ? Stance::rail : Stance::idle);
    }
}

TEST(Rail, CarriesARiderAndTurnsTheirView) {
    Playground game(corner_rail(), {0, 1, 0});
    game.play("1 use yaw=10");
    Angle yaw = game.player().yaw;
    game.play("179 back left", [&] {
        EXPECT_LT(std::abs(to_degrees(static_cast<Angle>(game.player().yaw - yaw))), 7);
        yaw = game.player().yaw;
    });
    EXPECT_LT(length(game.position() - Vec3{20, 10, 1}), 0.01);
    EXPECT_NEAR(to_degrees(game.player().yaw), 100, 0.02);
    EXPECT_EQ(game.count(EventKind::rail_grab), 1);
}

TEST(Rail, JumpLetsGoWithItsVelocityEvenWithUseHeld) {
    Playground game(corner_rail(), {0, 0, 0});
    game.play("30 use\n3 use jump");
    EXPECT_EQ(game.medium(), Medium::air);
    EXPECT_EQ(horizontal(game.velocity()), (Vec3{10, 0, 0}));
}

TEST(Rail, ItsEndThrowsTheRiderOff) {
    Playground game(corner_rail(), {0, 0, 0});
    game.play("245 use");
    EXPECT_EQ(game.medium(), Medium::air);
    EXPECT_NEAR(game.velocity().y, 10, 0.001);
}

TEST(Rail, ALoopGoesRoundAndIsPredicted) {
    Playground game(corner_rail(true), {0, 0, 0});
    game.play("1 use");
    play_predicted(game, "879");  // Two laps of 68.28 m, and 10.1 m more.
    EXPECT_EQ(game.medium(), Medium::rail);
    EXPECT_NEAR(game.position().x, 10.1, 0.02);
    EXPECT_NEAR(to_degrees(game.player().yaw), 0, 0.05);
}

TEST(Rail, AWallTearsTheRiderOff) {
    Playground game(corner_rail().box({10, -5, 0}, {10.1F, 5, 9}), {0, 0, 0});
    game.play("120 use");
    EXPECT_EQ(game.medium(), Medium::ground);
    EXPECT_NEAR(game.position().x, 9.5, 0.01);
}

}  // namespace
}  // namespace breakwater::testing
