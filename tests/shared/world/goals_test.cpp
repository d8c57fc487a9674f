#include "tests/shared/world/helpers.h"

namespace breakwater::testing {
namespace {

std::string goal_mouth() {
    return box_brush({10, -4, 0}, {11, 4, 3});
}

TEST(Goals, AMapGivesItsBallItsGoalsAndItsTeamsSpawns) {
    MapText map = yard().point_entity("item_ball", {1, 2, 3}).entity("trigger_goal", {{"team", "2"}}, goal_mouth());
    const Level level = load(map.point_entity("info_player_team2", {7, 0, 0.75F}));
    EXPECT_THAT(texts_of(level.warnings), IsEmpty());
    EXPECT_EQ(level.ball, (Vec3{1, 2, 3}));
    EXPECT_THAT(level.devices, IsEmpty()) << "a replay's devices keep their numbers";
    ASSERT_EQ(level.goals.size(), 1U);
    EXPECT_EQ(level.goals[0].team, 2);
    EXPECT_TRUE(level.goals[0].is_entered({0, 0, 1}, {20, 0, 1}));
    EXPECT_FALSE(level.goals[0].is_entered({0, 0, 1}, {9.9F, 0, 1}));
    ASSERT_EQ(spawns_for(level, 2, false).size(), 1U);
    EXPECT_EQ(spawns_for(level, 2, false)[0].feet.x, 7);
    EXPECT_EQ(spawns_for(level, 1, false).size(), 2U);
}

TEST(Goals, WhatCannotWorkIsLeftOutWithAWarning) {
    const auto warnings_of = [](const MapText& map) { return texts_of(load(map).warnings); };
    for (const char* team : {"", "0", "3", "1.5", "red"}) {
        const MapText map = yard().entity("trigger_goal", {{"team", team}}, goal_mouth());
        EXPECT_THAT(load(map).goals, IsEmpty()) << team;
        EXPECT_THAT(warnings_of(map), ::testing::Contains(HasSubstr("its team must be 1 or 2"))) << team;
    }
    EXPECT_THAT(warnings_of(yard().entity("trigger_goal", {{"team", "1"}})),
                ElementsAre(HasSubstr("has no brush")));
    EXPECT_THAT(warnings_of(yard().point_entity("item_ball", {0, 0, -0.5F}).point_entity("item_ball", {0, 0, 1})),
                ElementsAre(HasSubstr("inside a brush"), HasSubstr("a map has one ball")));
}

TEST(Spheres, MeetAFaceAnEdgeAndASlopeAtTheirTrueDistance) {
    const Level level = load(yard().box({0, 0, 0}, {4, 4, 4}).ramp({10, 0, 0}, {14, 4, 4}, {1, 0, 0}));
    const auto touch_at = [&](Vec3 centre) { return level.brushes.deepest_touch({centre, 1}, layer_solid); };
    EXPECT_EQ(touch_at({2, 2, 4.75F}).normal, (Vec3{0, 0, 1}));
    EXPECT_EQ(touch_at({2, 2, 4.75F}).depth, 0.25F);
    EXPECT_NEAR(touch_at({4.3F, 2, 4.4F}).depth, 0.5, 1e-5);
    EXPECT_NEAR(touch_at({4.3F, 2, 4.4F}).normal.x, 0.6, 1e-5);
    EXPECT_EQ(touch_at({4.8F, 2, 4.8F}).depth, 0) << "though its box overlaps";
    EXPECT_NEAR(touch_at({11.5F, 2, 2.5F}).depth, 1 - std::sqrt(0.5), 1e-5);
    EXPECT_EQ(touch_at({2, 2, 3.5F}).depth, 1.5F);
}

}  // namespace
}  // namespace breakwater::testing
