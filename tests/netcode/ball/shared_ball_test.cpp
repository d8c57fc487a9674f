#include "tests/netcode/core/fixtures.h"
#include "tests/shared/sim/ball/pool.h"

namespace breakwater::testing {
namespace {

/// Coarse water keeps these tests quick.
MatchSetup polo_on(const MapText& map) {
    return {parse_game_map("pool", map.text()), polo_rules({"water.cell=0.5"})};
}

Vec3 afloat(float x, float y) {
    return {x, y, -1.51F};
}

const BallState& true_ball(VirtualMatch& match) {
    return *match.server().simulation().state().ball;
}

Vec3 drawn_ball(VirtualMatch& match, int client) {
    const WorldView view = view_of(match, client);
    const Entity* ball = find_by_id(view.entities, ball_id);
    EXPECT_NE(ball, nullptr);
    return ball != nullptr ? centre_of_ball(*ball) : Vec3{};
}

TEST(SharedBall, YourOwnStrikeShowsOnceOnItsOwnTick) {
    VirtualMatch match(polo_on(polo_pool()));
    match.add_client({.controller = scripted("180\n1 x"), .link = link_of(150), .at = afloat(-2, 0)});
    std::vector<Tick> shown;
    match.watch_client(0, [&](Seconds /*tick_was_due*/) {
        for (const ShownEvent& one : match.client(0).take_shown_events()) {
            if (one.event.kind == EventKind::ball_strike) {
                shown.push_back(match.client(0).stats().present_tick);
            }
        }
    });
    ASSERT_TRUE(match.run_until([&] { return true_ball(match).last_toucher != no_entity; }, 6));
    const Tick struck_at = match.server().simulation().state().tick;
    EXPECT_GT(drawn_ball(match, 0).x, 0.7) << "it has left on the screen before the server's has moved";
    match.run_for(1);
    EXPECT_THAT(shown, ::testing::ElementsAre(struck_at));
    EXPECT_EQ(match.client(0).stats().ball_corrections, 0);
}

TEST(SharedBall, WhoeverIsAboutToStrikeItIsSimulatedFromAnyDistanceAndInACrowd) {
    NeighbourIds named = no_neighbours;
    ServerOptions options;
    options.before_tick = [&](const TickCauses& causes) { named = causes.inputs[0].neighbours; };
    VirtualMatch match(polo_on(floor_with_ball()), options);
    match.add_client({.at = Vec3{-80, 0, 0}});
    match.run_for(0.5);
    for (const float y : {3.0F, 6.0F, 9.0F, 12.0F}) {
        match.add_client({.at = Vec3{-80, y, 0}, .options = {.simulate = false}});
    }
    const int striker = match.add_client({.controller = scripted("150\n60 forward\n1 y"), .at = Vec3{-18, 0, 0}});
    match.run_for(2);
    EXPECT_FALSE(is_among(named, match.client(striker).id()));
    ASSERT_TRUE(match.run_until([&] { return true_ball(match).last_toucher != no_entity; }, 4));
    EXPECT_TRUE(is_among(named, match.client(striker).id()));
    EXPECT_EQ(std::ranges::count(named, no_entity), max_neighbours - 4) << "the nearest three are kept";
    match.run_for(1);
    EXPECT_EQ(match.client(0).stats().ball_jumps, 0);
}

TEST(SharedBall, GlidesWhenItIsCorrected) {
    VirtualMatch match(polo_on(floor_with_ball()));
    match.add_client({.link = link_of(150)});
    match.run_for(3);
    match.server().queue({.kind = CommandKind::shove_ball, .vector = {12, 0, 0}});
    float longest_step = 0;
    Vec3 last = drawn_ball(match, 0);
    for (int frame = 0; frame < 120; ++frame) {
        match.run_for(1.0 / 240);
        const Vec3 drawn = drawn_ball(match, 0);
        longest_step = std::max(longest_step, length(drawn - last));
        last = drawn;
    }
    EXPECT_EQ(match.client(0).stats().ball_jumps, 1);
    EXPECT_LT(longest_step, 0.3) << "it was 2 m out";
    EXPECT_GT(last.x, true_ball(match).position.x + 0.5F);
}

TEST(SharedBall, AGoalShowsOnceAndOnlyWhenTheServerHasIt) {
    VirtualMatch match(polo_on(polo_pool()));
    match.add_client({.link = link_of(150)});
    match.run_for(1);
    const auto goals_shown = [&] {
        return std::ranges::count(match.client(0).take_events(), EventKind::goal, &Event::kind);
    };
    const auto shoot = [&] {
        match.server().queue({.kind = CommandKind::place_ball, .vector = {5, 0, 2}});
        match.server().queue({.kind = CommandKind::shove_ball, .vector = {30, 0, 4}});
    };

    // The server takes this one away when the client has already drawn it in the goal.
    shoot();
    ASSERT_TRUE(match.run_until([&] { return true_ball(match).position.x > 21; }, 2));
    ASSERT_GT(drawn_ball(match, 0).x, 22);
    match.server().queue({.kind = CommandKind::reset_ball});
    match.run_for(1);
    EXPECT_EQ(goals_shown(), 0);

    shoot();
    ASSERT_TRUE(match.run_until([&] { return true_ball(match).goal != no_team; }, 2));
    EXPECT_EQ(goals_shown(), 0);
    match.run_for(1);
    EXPECT_EQ(goals_shown(), 1);
}

TEST(SharedBall, ASpectatorSeesItInThePastWithThePlayers) {
    VirtualMatch match(polo_on(floor_with_ball()));
    match.add_client({.link = link_of(80), .options = {.spectator = true}});
    match.run_for(2);
    match.server().queue({.kind = CommandKind::shove_ball, .vector = {12, 0, 0}});
    match.run_for(0.5);
    EXPECT_NEAR(true_ball(match).position.x - drawn_ball(match, 0).x, 0.7, 0.4);
}

TEST(SharedBall, IsExactAgainAfterLossAndComesOutTheSameWhenRewound) {
    VirtualMatch match(polo_on(polo_pool()));
    const auto dribbler = scripted("40 forward\n1 x\n30 forward jump turn=6\n1 throw\n20 forward turn=-3", 4);
    match.add_client({.controller = dribbler,
                      .link = link_of(100, 10, 0.05),
                      .at = afloat(-4, 0),
                      .options = {.tests_sync = true}});
    match.run_for(8);
    EXPECT_NE(true_ball(match).last_toucher, no_entity);
    EXPECT_FALSE(match.client(0).stats().sync_failure);
    const std::int64_t corrections = match.client(0).stats().ball_corrections;
    match.run_for(2);
    EXPECT_EQ(match.client(0).stats().ball_corrections, corrections);
}

}  // namespace
}  // namespace breakwater::testing
