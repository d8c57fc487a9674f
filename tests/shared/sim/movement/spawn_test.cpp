#include "tests/shared/sim/movement/playground.h"

namespace breakwater::testing {
namespace {

int count_overlaps(const State& state) {
    Others others;
    others.rebuild({}, state);
    int overlaps = 0;
    for (const PlayerState& player : state.players) {
        others.for_each(box_of({}, player),
                        [&](const Obstacle& other) { overlaps += other.id > player.id ? 1 : 0; });
    }
    return overlaps;
}

TEST(Spawn, FacesThePointsYawAndStandsOnTheFloor) {
    Playground game(MapText().floor().spawn({3, 4, 0}, 90));
    game.join();
    game.hold(0, {.forward = 1});
    game.tick();
    EXPECT_EQ(game.medium(), Medium::ground);
    EXPECT_EQ(game.position().x, 3);
    EXPECT_GT(game.position().y, 4);

    game.hold(0, {.yaw = 33});
    game.command({.kind = CommandKind::respawn});
    game.tick();
    EXPECT_EQ(game.player().yaw, quarter_turn);
    EXPECT_EQ(game.count(EventKind::spawn), 2);
}

TEST(Spawn, InASolidIsLiftedFree) {
    Playground game(MapText().floor(), {0, 0, -0.9F});
    game.play("1");
    EXPECT_EQ(game.medium(), Medium::ground);
    EXPECT_NEAR(game.position().z, 0, 0.005);
}

TEST(Spawn, UnderALowRoofIsCrouched) {
    Playground game(MapText().floor().box({-5, -5, 1.5F}, {5, 5, 9}), {0, 0, 0});
    game.play("1");
    EXPECT_TRUE(game.player().crouched);
}

TEST(Spawn, InASolidIsPassedOver) {
    Playground game(MapText().floor().box({-2, -2, 0}, {2, 2, 9}).spawn({0, 0, 0}).spawn({9, 0, 0}));
    game.join();
    game.tick();
    EXPECT_EQ(game.position().x, 9);
}

TEST(Spawn, EightOnOnePointCanAllWalkAway) {
    Playground game(MapText().floor().spawn({0, 0, 0}));
    for (int player = 0; player < 8; ++player) {
        game.join();
    }
    game.tick();
    EXPECT_EQ(count_overlaps(game.state()), 0);
    const State start = game.state();
    for (const PlayerState& player : start.players) {
        game.hold(player.id, {.forward = 1, .yaw = to_degrees(angle_of(player.position.x, player.position.y))});
    }
    for (int tick = 0; tick < 60; ++tick) {
        game.tick();
    }
    for (const PlayerState& player : start.players) {
        EXPECT_GT(length(game.position(player.id) - player.position), 5);
    }
}

TEST(Spawn, AFullServerFitsOnOnePointsSideOfTheWallAndOutOfTheLava) {
    MapText map = MapText().floor(60).spawn({0, 0, 1}).box({5, -60, 0}, {5.1F, 60, 9});
    Playground game(map.box({-9, -9, 0}, {-3, -3, 0.25F}, "*lava"));
    for (int player = 0; player < max_players; ++player) {
        game.join();
    }
    game.tick();
    EXPECT_EQ(count_overlaps(game.state()), 0);
    EXPECT_EQ(game.count(EventKind::hurt), 0);
    EXPECT_TRUE(
        std::ranges::all_of(game.state().players, [](const PlayerState& one) { return one.position.x < 5; }));
}

TEST(Spawn, FollowsAFallOutOfTheWorld) {
    Playground game(MapText().floor(4).spawn({0, 0, 0}), {5, 0, 0});
    game.play("1");
    play_predicted(game, "150");
    EXPECT_EQ(game.count(EventKind::ring_out), 1);
    EXPECT_EQ(game.medium(), Medium::ground);
}

TEST(Commands, ThatNameNobodyOrNowhereDoNothing) {
    Playground game(MapText().floor(), {1, 2, 0});
    game.command({.kind = CommandKind::join, .player = max_players});
    game.command({.kind = CommandKind::leave, .player = 9});
    game.shove({NAN, 0, 0});
    game.play("1");
    EXPECT_EQ(game.state().players.size(), 1U);
    EXPECT_EQ(horizontal(game.position()), (Vec3{1, 2, 0}));
}

TEST(Commands, CannotThrowABodyPastTheLimits) {
    Tuning tuning;
    tuning.move.gravity = 0;
    Playground game(MapText().floor(), {0, 0, 5}, tuning);
    game.shove({1e30F, 0, 1e30F});
    game.play("600");
    EXPECT_EQ(game.position(), (Vec3{max_body_coordinate, 0, max_body_coordinate}));
    EXPECT_EQ(game.velocity(), (Vec3{max_axis_speed, 0, max_axis_speed}));
}

TEST(Spawn, ARacerStartsAgainNearTheStartAndFacingIt) {
    MapText map = MapText().floor().spawn({-40, 0, 0}).spawn({0, -6, 0}, 270).spawn({40, 0, 0});
    Playground game(map.entity("trigger_checkpoint", {{"order", "1"}}, box_brush({-2, 0, 0}, {2, 1, 4})));
    game.join();
    game.tick();
    game.command({CommandKind::face_start, 0});
    for (int life = 0; life < 4; ++life) {
        game.command({CommandKind::respawn, 0});
        game.tick();
        EXPECT_EQ(game.position().y, -6);
        EXPECT_EQ(game.player().yaw, quarter_turn);
    }
}

}  // namespace
}  // namespace breakwater::testing
