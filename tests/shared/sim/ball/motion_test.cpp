#include <gtest/gtest.h>

#include "tests/shared/sim/ball/pool.h"

namespace breakwater::testing {
namespace {

TEST(Ball, OnlyALevelWithAnItemBallHasOne) {
    Ring ring;
    ring.queue({.kind = CommandKind::place_ball, .vector = {0, 0, 3}});
    ring.run(1);
    EXPECT_FALSE(ring.simulation().state().ball);

    Pool pool;
    pool.join();
    std::vector<Entity> entities;
    list_entities(pool.simulation().state(), entities);
    ASSERT_EQ(entities.back().id, ball_id);
    EXPECT_NEAR(centre_of_ball(entities.back()).z, pool.ball().position.z, 1e-5);
}

TEST(Ball, BouncesLowerEachTimeAndComesToRest) {
    Pool pool(floor_with_ball(), load_rules({}));
    pool.launch({0, 0, 6.6F});
    pool.run(60);
    EXPECT_NEAR(pool.range_over(70).high.z, 0.6 + 6 * 0.45, 0.3);
    pool.run(400);
    EXPECT_GE(pool.events(EventKind::ball_bounce).size(), 4U);
    EXPECT_LT(length(pool.range_over(60).size()), 1e-3);
    EXPECT_NEAR(pool.ball().position.z, 0.6, 1e-3);
}

TEST(Ball, RollsOverSeamsWithoutAHopAndStops) {
    MapText map;
    for (int tile = -5; tile < 40; ++tile) {
        map.box({static_cast<float>(tile), -5, -1}, {static_cast<float>(tile + 1), 5, 0});
    }
    Pool pool(map.spawn({-3, 3, 0}).point_entity("item_ball", {0, 0, 0.6F}));
    pool.launch({0, 0, 0.6F}, {15, 0, 0});
    const Box range = pool.range_over(400);
    EXPECT_LT(range.size().z, 1e-3);
    EXPECT_GT(range.high.x, 12);
    EXPECT_EQ(pool.ball().velocity, Vec3{});
}

TEST(Ball, RollsDownASlopeAndOffAnEdge) {
    Pool slope(floor_with_ball().ramp({0, -4, 0}, {10, 4, 2}, {1, 0, 0}), load_rules({}));
    slope.launch({8, 0, 2.3F});
    slope.run(240);
    EXPECT_LT(slope.ball().position.x, 0);

    Pool ledge(floor_with_ball().box({-4, -4, 0}, {0, 4, 2}));
    ledge.launch({0.2F, 0, 2.6F});
    ledge.run(240);
    EXPECT_NEAR(ledge.ball().position.z, 0.6, 0.01);
}

TEST(Ball, SplashesOnceAndFloats) {
    Pool pool;
    pool.launch({0, 0, 4});
    pool.run(900);
    ASSERT_EQ(pool.events(EventKind::splash).size(), 1U);
    EXPECT_EQ(pool.events(EventKind::splash)[0].owner, ball_id);
    EXPECT_NEAR(pool.ball().position.z, 0.24, 0.02);
}

TEST(Ball, PopsOutOfTheWaterWhenItIsHeldUnder) {
    Pool pool;
    pool.queue({.kind = CommandKind::place_ball, .vector = {0, 0, -3}, .value = 30});
    EXPECT_EQ(pool.range_over(30).size(), Vec3{});
    EXPECT_GT(pool.range_over(90).high.z, 0.6 + 0.5);
}

TEST(Ball, ABodyNudgesItAtTheAngleOfTheirMeetingAndIsNotSlowed) {
    Pool pool;
    Pool without_ball;
    without_ball.launch({20, 10, 0.25F});
    for (Pool* each : {&pool, &without_ball}) {
        each->play(each->join_afloat(-5, -0.5F), "70 forward");
    }
    EXPECT_GT(pool.ball().position.x, 2);
    EXPECT_GT(pool.ball().position.y, 1);
    EXPECT_EQ(pool.ball().last_toucher, 0);
    EXPECT_EQ(pool.events(EventKind::ball_bounce).at(0).other, 0);
    EXPECT_EQ(pool.player(0).position, without_ball.player(0).position);
}

TEST(Ball, AKeeperStopsTheFastestShot) {
    Pool pool(floor_with_ball());
    pool.join({10, 0, 0});
    pool.launch({0, 0, 1.5F}, {45, 0, 0});
    EXPECT_LT(pool.range_over(60).high.x, 10);
    EXPECT_LT(pool.ball().velocity.x, 0);
}

TEST(Ball, SquirtsOutWhenItIsPressedIntoACorner) {
    Pool pool;
    pool.launch({-23.4F, -11.4F, 0.25F});
    pool.give(pool.join_afloat(-21, -9, 225), "120 forward");
    EXPECT_GT(pool.range_over(120).high.z, 1.5);
}

TEST(Ball, AWaveThatPassesMovesItTwoMetresUntouched) {
    for (const float miss : {1.8F, 2.5F, 3.5F}) {
        Pool pool;
        const EntityId swimmer = pool.join_afloat(-8, -miss);
        pool.run(60);
        const Vec3 rest = pool.ball().position;
        pool.play(swimmer, "3 crouch; 3 crouch forward; 1 forward a; 240");
        EXPECT_EQ(pool.moves_started(swimmer), Names{"wave"});
        EXPECT_EQ(pool.ball().last_toucher, no_entity);
        EXPECT_GT(length(horizontal(pool.ball().position - rest)), 2) << miss;
    }
}

TEST(Ball, ASlamBesideItThrowsItClearOfTheWater) {
    for (const float distance : {2.0F, 4.0F, 5.0F}) {
        Pool pool;
        const EntityId diver = pool.join({-distance, 0, 5});
        pool.give(diver, "2 crouch forward=0.7; 1 crouch forward=0.7 x y a b");
        int dry_ticks = 0;
        pool.after_tick = [&] {
            const Simulation& game = pool.simulation();
            const Vec3 under = pool.ball().position - Vec3{0, 0, 0.6F + 0.5F};
            dry_ticks += game.water().immersion(under, 1, game.state().tick) ? 0 : 1;
        };
        EXPECT_GT(pool.range_over(120).high.z, 2.2) << distance;
        EXPECT_GT(dry_ticks, 30) << distance;
        EXPECT_EQ(pool.ball().last_toucher, distance < 3 ? diver : no_entity) << "only the nearest strikes it";
    }
}

TEST(Ball, RidesAMoverAndIsResetIfOneCrushesIt) {
    const auto bobbing = [](float bottom) {
        return floor_with_ball().entity("func_bobbing", {{"height", "64"}},
                                        box_brush({5, -9, bottom}, {25, 9, bottom + 4}));
    };
    Pool lift(bobbing(3));
    lift.launch({15, 0, 8});
    lift.run(120);
    EXPECT_NEAR(lift.range_over(300).size().z, 4, 0.2);
    EXPECT_EQ(lift.ball().position.x, 15);

    Pool press(bobbing(1.5F));
    press.launch({15, 0, 0.6F});
    press.run(300);
    EXPECT_EQ(press.ball().position.x, 0);
}

TEST(Ball, IsResetWhenItFallsOutOfTheWorld) {
    Pool pool(
        MapText().box({-9, -9, -1}, {0, 9, 0}).box({8, -9, -1}, {9, 9, 0}).point_entity("item_ball", {-4, 0, 1}));
    pool.launch({4, 0, 1});
    pool.run(120);
    EXPECT_EQ(pool.ball().position.x, -4);
    EXPECT_EQ(pool.ball().warp_count, 2);
}

TEST(Ball, KeepsToTheLaneInThe2DGameEvenBetweenCloseWalls) {
    MapText map;
    map.floor().box({-50, 1.5F, 0}, {50, 2, 9}).box({-50, 0, 0}, {50, 0.5F, 9}).box({12, 0, 0}, {13, 2, 9});
    Pool pool(map.spawn({-9, 1, 0}).point_entity("item_ball", {0, 7, 2}), polo_rules({"game.plane=true"}));
    pool.launch({0, 5, 2}, {20, 9, 0});
    const Box range = pool.range_over(120);
    EXPECT_EQ(range.low.y, 1);
    EXPECT_EQ(range.high.y, 1);
    EXPECT_NEAR(range.high.x, 11.4, 0.3);
    EXPECT_LT(pool.ball().velocity.x, 0);
}

TEST(PoloTuning, ASwimmerCrossesThePoolInSecondsAndFasterByLeaping) {
    const auto seconds_to_cross = [](const std::string& script) {
        Pool pool;
        const EntityId swimmer = pool.join_afloat(-22, 6);
        pool.give(swimmer, script);
        int ticks = 0;
        for (; pool.player(swimmer).position.x < 22 && ticks < 600; ++ticks) {
            pool.run(1);
        }
        return ticks / 60.0;
    };
    EXPECT_NEAR(seconds_to_cross("600 forward"), 5.1, 0.3);
    EXPECT_LT(seconds_to_cross("20 forward; 600 forward jump"), 4.2);
}

}  // namespace
}  // namespace breakwater::testing
