// Seeded shots from anywhere, in any direction, at up to the ball's top speed.
#include <gtest/gtest.h>

#include "shared/math/random.h"
#include "shared/sim/movement/body.h"
#include "tests/shared/sim/ball/pool.h"

namespace breakwater::testing {
namespace {

constexpr float thin = 1.0F / 32;

/// A room of thin walls in the middle of a floor. It has a sharp corner, a wedge under a slope, a slot that is
/// narrower than the ball, and a pillar.
MapText awkward_room() {
    MapText map;
    map.floor(30).box({-8, -8, 6}, {8, 8, 6 + thin});
    map.box({-8 - thin, -8, 0}, {-8, 8, 6}).box({8, -8, 0}, {8 + thin, 8, 6});
    map.box({-8, -8 - thin, 0}, {8, -8, 6}).box({-8, 8, 0}, {8, 8 + thin, 6});
    map.hull({{8, 8, 0}, {8, 8, 6}, {-8, 8, 0}, {-8, 8, 6}, {8, 4, 0}, {8, 4, 6}});
    map.hull({{-8, -8, 0}, {-8, 0, 0}, {-2, -8, 3}, {-2, 0, 3}, {-8, -8, 3}, {-8, 0, 3}});
    map.box({3, -8, 0}, {4, -5, 6}).box({5, -8, 0}, {6, -5, 6}).box({2, 0, 0}, {2.25F, 0.25F, 6});
    return map.spawn({0, 0, 0}).point_entity("item_ball", {0, 0, 1});
}

Vec3 random_point(Random& random, const Box& box) {
    Vec3 point;
    for (int axis = 0; axis < 3; ++axis) {
        point[axis] = random.between(box.low[axis], box.high[axis]);
    }
    return point;
}

/// Shoots on from wherever the last shot ended. Each time a probe finds the way that is most open, and a gentle
/// shot that way must move the ball.
void shoot_about(Pool& pool, const Box& room, int shots) {
    const Level& level = pool.simulation().level();
    const Tuning& tuning = pool.simulation().rules().tuning;
    const auto depth_at = [&](Vec3 centre) {
        return level.brushes.deepest_touch({centre, 0.6F, tuning.plane}, blocks_players).depth;
    };
    const std::uint8_t warp_count = pool.ball().warp_count;
    pool.after_tick = [&] {
        ASSERT_TRUE(room.contains(pool.ball().position));
        ASSERT_LT(depth_at(pool.ball().position), 0.02);
        ASSERT_EQ(pool.ball().warp_count, warp_count) << "it was lost or crushed";
    };
    for (int shot = 0; shot < shots && !::testing::Test::HasFailure(); ++shot) {
        SCOPED_TRACE(shot);
        Random random(7, shot, 0);
        const Vec3 way = normalized(random_point(random, Box{}.grown({1, 1, 0.5F})));
        const float speed = shot % 2 == 0 ? tuning.ball.max_speed : random.between(0, tuning.ball.max_speed);
        pool.queue({.kind = CommandKind::shove_ball, .vector = way * speed - pool.ball().velocity});
        pool.run(tuning.ticks(random.between(0.1F, 1.5F)));

        const Vec3 here = pool.ball().position;
        Vec3 open;
        for (int turn = 0; turn < 32; ++turn) {
            const Vec3 probe = kept_in_plane(tuning, heading(static_cast<Angle>(turn * 2048)));
            const bool is_open = depth_at(here + probe * 0.3F) < 0.02 && depth_at(here + probe) < 0.02;
            open = is_open && length(probe) > 0.9F ? probe : open;
        }
        open = open == Vec3{} ? Vec3{0, 0, depth_at(here + Vec3{0, 0, 0.5F}) < 0.02 ? 1.0F : -1.0F} : open;
        pool.queue({.kind = CommandKind::shove_ball, .vector = open * 9 - pool.ball().velocity});
        EXPECT_GT(length(pool.range_over(tuning.ticks(0.2F)).joined({here, here}).size()), 0.3) << "it is stuck";
    }
}

TEST(BallAtAnySpeed, NeverLeavesARoomNorSticksInIt) {
    for (const char* setting :
         {"server.tick_rate=60", "server.tick_rate=20", "ball.max_speed=100", "game.plane=true"}) {
        SCOPED_TRACE(setting);
        Pool pool(awkward_room(), polo_rules({setting}));
        shoot_about(pool, {{-8, -8, 0}, {8, 8, 6}}, 300);
    }
}

TEST(BallAtAnySpeed, NeverLeavesALidoNorSticksInIt) {
    for (const auto& [name, plane] : {std::pair("lido", "game.plane=false"), {"lido_side", "game.plane=true"}}) {
        SCOPED_TRACE(name);
        Pool pool(load_game_map(name), polo_rules({plane, "water.cell=1"}));
        shoot_about(pool, pool.simulation().level().bounds, 400);
    }
}

TEST(BallAtAnySpeed, NeverLeavesAMapWithNoWalls) {
    Pool pool(MapText().floor(10).spawn({0, 0, 0}).point_entity("item_ball", {0, 0, 1}));
    shoot_about(pool, {{-10, -10, 0}, {10, 10, 100}}, 100);
}

TEST(BallAtAnySpeed, EntersAThinGoalExactlyOnce) {
    MapText map = floor_with_ball().box({11, -9, 0}, {12, 9, 9});
    map.entity("trigger_goal", {{"team", "2"}}, box_brush({8, -4, 0}, {8 + thin, 4, 9}));
    Pool pool(map, polo_rules({"ball.max_speed=100"}));
    std::size_t goals = 0;
    for (int shot = 0; shot < 200; ++shot) {
        Random random(8, shot, 0);
        const Vec3 from = random_point(random, {{4, -6, 1}, {7, 6, 3}});
        pool.launch(from, {random.between(15, 100), 0, 0});
        pool.run(40);
        const bool is_on_target = std::abs(from.y) < 4;
        goals += is_on_target ? 1 : 0;
        ASSERT_EQ(pool.events(EventKind::goal).size(), goals) << "though it bounces back through, on shot " << shot;
        ASSERT_EQ(pool.ball().goal, is_on_target ? 2 : 0);
    }
    EXPECT_EQ(pool.events(EventKind::goal).back().amount, 2);
}

}  // namespace
}  // namespace breakwater::testing
