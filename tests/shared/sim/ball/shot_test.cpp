#include "shared/sim/ball/shot.h"

#include <gtest/gtest.h>

#include <set>

#include "tests/shared/sim/ball/pool.h"

namespace breakwater::testing {
namespace {

/// The ball's velocity on the tick on which a script first strikes it.
Vec3 struck_by(const std::string& script, Vec3 feet = {-1.6F, 0, 0},
               const std::vector<std::string>& overrides = {}) {
    Pool pool(floor_with_ball(), polo_rules(overrides));
    pool.give(pool.join(feet), script);
    for (int tick = 0; tick < 120 && pool.events(EventKind::ball_strike).empty(); ++tick) {
        pool.run(1);
    }
    EXPECT_EQ(pool.events(EventKind::ball_strike).size(), 1U) << script;
    return pool.ball().velocity;
}

TEST(Shots, EachMoveHasItsOwn) {
    std::set<std::pair<float, float>> shots;
    const MoveList list = polo_rules().moves;
    for (const Move& move : list.moves) {
        EXPECT_TRUE(shots.emplace(move.shot.speed, move.shot.lift).second) << move.name;
    }
    for (const auto& [script, number] :
         {std::pair("1 x", 6), {"1 y", 7}, {"1 a", 8}, {"1 b", 9}, {"1 throw", 14}}) {
        const auto& shot = list.find(number)->shot;
        const Angle lift = angle_from_degrees(shot.lift);
        const Vec3 expected = Vec3{cosine(lift), 0, sine(lift)} * shot.speed;
        EXPECT_LT(length(struck_by(script) - expected), 0.01) << script;
    }
}

TEST(Shots, GoAlongTheViewButDownOnlyFromTheAir) {
    const Vec3 level = struck_by("1 y");
    const Vec3 aside = struck_by("1 y yaw=30");
    EXPECT_NEAR(to_degrees(angle_of(aside.x, aside.y)), 30, 0.1);
    EXPECT_GT(struck_by("1 y pitch=30").z, level.z + 8);
    EXPECT_EQ(struck_by("1 y pitch=-50"), level);
    EXPECT_LT(struck_by("1 y pitch=-50", {-1.6F, 0, 1.2F}).z, -10);
    EXPECT_EQ(struck_by("1 y pitch=30", {-1.6F, 0, 0}, {"game.plane=true"}), level);
}

TEST(Shots, OneSwingStrikesOnceAndNamesItsStriker) {
    Pool pool;
    const EntityId swimmer = pool.join_afloat(-2, 0);
    pool.queue({.kind = CommandKind::set_team, .player = swimmer, .value = 2});
    pool.play(swimmer, "1 x; 120");
    ASSERT_EQ(pool.events(EventKind::ball_strike).size(), 1U);
    EXPECT_EQ(pool.events(EventKind::ball_strike)[0].owner, swimmer);
    EXPECT_EQ(pool.ball().last_toucher, swimmer);
    EXPECT_EQ(pool.ball().last_team, 2);
    EXPECT_GT(pool.ball().position.x, 15);
}

TEST(Shots, ABallThatIsHeldOrBehindAWallIsNotStruck) {
    Pool held(floor_with_ball());
    held.queue({.kind = CommandKind::reset_ball, .value = 60});
    held.play(held.join({-1.6F, 0, 0}), "1 y; 30");
    EXPECT_TRUE(held.events(EventKind::ball_strike).empty());

    Pool hidden(floor_with_ball().box({-1, -4, 0}, {-0.75F, 4, 4}));
    hidden.play(hidden.join({-1.6F, 0, 0}), "1 y; 30");
    EXPECT_TRUE(hidden.events(EventKind::ball_strike).empty());
}

TEST(Shots, ALobInThe2DGameGoesForwardWithAnOpponentBehind) {
    Pool pool(floor_with_ball(), polo_rules({"game.plane=true"}));
    pool.join({-5, 0, 0});
    pool.play(pool.join({-1.6F, 0, 0}), "5; 6 throw; 30");
    EXPECT_GT(pool.ball().position.x, 2);
}

TEST(Shots, TwoAtOnceSendItUpAndFavourNeither) {
    Pool pool;
    pool.give(pool.join_afloat(-2.5F, 0), "2; 1 x");
    pool.give(pool.join_afloat(2.5F, 0, 180), "1; 1 x");
    const Box range = pool.range_over(60);
    EXPECT_EQ(pool.events(EventKind::ball_strike).size(), 2U);
    EXPECT_LT(range.size().x, 0.1);
    EXPECT_GT(range.high.z, 4);
}

}  // namespace
}  // namespace breakwater::testing
