#include <gmock/gmock.h>

#include "shared/math/random.h"
#include "shared/text/input_error.h"
#include "tests/server/modes/hosted_ring.h"
#include "tests/shared/sim/ball/pool.h"

namespace breakwater::testing {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

/// Ann and Cy are Blue, and shoot along +X. Bo is Orange. Each team's spawn points are on its half of the deck.
struct PoloGame : HostedRing {
    explicit PoloGame(const ModeOptions& options = {})
        : HostedRing("polo", options, pool_with_teams(), polo_rules()) {
        run_to(MatchPhase::playing);
        run(2);
    }

    static MapText pool_with_teams() {
        MapText map = polo_pool();
        for (const float x : {10.0F, 14.0F}) {
            map.point_entity("info_player_team1", {-x, 16, 1.5F}).point_entity("info_player_team2", {x, 16, 1.5F});
        }
        return map;
    }

    [[nodiscard]] const BallState& ball() const { return *simulation().state().ball; }
    [[nodiscard]] std::pair<int, int> goals() const {
        return {status().teams.at(0).score, status().teams.at(1).score};
    }

    void launch(Vec3 from, Vec3 velocity) {
        queue({.kind = CommandKind::place_ball, .vector = from});
        queue({.kind = CommandKind::shove_ball, .vector = velocity});
    }

    /// Sends the ball into the goal without anyone touching it.
    void score_for(int team) {
        const float way = team == 1 ? 1 : -1;
        launch({20 * way, 0, 1}, {20 * way, 0, 0});
        run(20);
    }

    /// The player gets in the ball's way, wherever it is, and leaves the water again.
    void touch(EntityId player) {
        place(player, ball().position + Vec3{ball().velocity.x < 0 ? -0.8F : 0.8F, 0, -1.2F});
        run(2);
        EXPECT_EQ(ball().last_toucher, player);
        place(player, {static_cast<float>(player) * 2, 18, 0.5F});
        run(1);
    }

    void shove_ball_to(Vec3 velocity) {
        queue({.kind = CommandKind::shove_ball, .vector = velocity - ball().velocity});
    }

    EntityId ann = enter();
    EntityId bo = enter();
    EntityId cy = enter();
};

TEST(Polo, AGoalStopsTheClockForACelebrationAndAKickOffFromTheTeamsPlaces) {
    PoloGame game;
    game.place(game.ann, {5, 18, 0.5F});
    game.score_for(2);
    EXPECT_EQ(game.goals(), std::pair(0, 1));
    const MatchStatus celebration = game.status();
    EXPECT_EQ(celebration.phase, MatchPhase::interlude);
    EXPECT_EQ(celebration.phase_ends - celebration.phase_began, 7 * 60);
    EXPECT_EQ(celebration.highlights.back().text, "Orange scores");
    EXPECT_EQ(celebration.highlights.back().team, 2);

    game.run_to(MatchPhase::countdown);
    game.run(100);
    EXPECT_EQ(game.status().clock, celebration.clock);
    EXPECT_EQ(game.ball().position, *game.simulation().level().ball);
    EXPECT_LT(game.player(game.ann).position.x, -9);
    EXPECT_LT(game.player(game.cy).position.x, -9);
    EXPECT_GT(game.player(game.bo).position.x, 9);
    EXPECT_TRUE(game.player(game.bo).frozen);
}

TEST(Polo, NoGoalIsMissedOrCountedTwiceAtAnySpeed) {
    PoloGame game({.polo_goals = 100});
    Random random(1);
    for (int shots = 1; shots <= 10; ++shots) {
        game.launch({20, random.between(-2, 2), 1}, {6.0F * static_cast<float>(shots), 0, 0});
        ASSERT_GT(game.run_to(MatchPhase::interlude), 0) << shots;
        // The ball goes out and in again, and into the other goal, while the scorers celebrate.
        game.score_for(1);
        game.score_for(2);
        game.run_to(MatchPhase::playing);
        game.run(2);
        EXPECT_EQ(game.goals(), std::pair(shots, 0));
    }
}

TEST(Polo, TheFirstToFiveWinsAfterTheLastCelebration) {
    PoloGame game;
    for (const int team : {1, 2, 1, 1, 2, 1, 1}) {
        ASSERT_GE(game.run_to(MatchPhase::playing), 0);
        game.score_for(team);
    }
    EXPECT_EQ(game.status().phase, MatchPhase::interlude);
    EXPECT_LE(game.run_to(MatchPhase::results), 7 * 60);
    EXPECT_EQ(game.status().headline, "Blue wins 5-2");
    EXPECT_EQ(game.status().winning_team, 1);
    EXPECT_EQ(game.seat(game.status().winner).team, 1);
}

TEST(Polo, WhenTimeIsUpTheLeaderWinsOrElseTheNextToScore) {
    EXPECT_EQ(ModeOptions{}.polo_seconds, 5 * 60);
    PoloGame led({.polo_seconds = 10});
    led.score_for(2);
    led.run_to(MatchPhase::playing);
    EXPECT_NEAR(led.run_to(MatchPhase::results), 10 * 60, 20);
    EXPECT_EQ(led.status().headline, "Orange wins 1-0");

    PoloGame tied({.polo_seconds = 10});
    tied.run(15 * 60);
    EXPECT_EQ(tied.status().aim, "Time is up: the next goal wins");
    EXPECT_EQ(tied.scoreboard().headline, "Water polo, Blue 0, Orange 0: the next goal wins");
    tied.score_for(1);
    tied.run_to(MatchPhase::results);
    EXPECT_EQ(tied.status().headline, "Blue wins 1-0");
}

TEST(Polo, CreditsTheScorerAndTheTeamMateWhoPassed) {
    PoloGame game;
    game.launch({14, 0, 0.2F}, {});
    game.run(1);
    game.touch(game.cy);
    game.touch(game.ann);
    game.touch(game.bo);
    game.shove_ball_to({25, 0, 3});
    game.run_to(MatchPhase::interlude);
    EXPECT_EQ(game.status().highlights.back().text, "P0 scores, from P2") << "a deflection changes nothing";
    EXPECT_EQ(game.seat(game.ann).score, 1);
    EXPECT_EQ(game.seat(game.cy).figures.at(0), 1);
    game.run_to(MatchPhase::playing);
    EXPECT_EQ(game.seat(game.bo).figures.at(1), 0);
}

TEST(Polo, AnOwnGoalCountsForTheOthersAndForNoPlayer) {
    PoloGame game;
    game.launch({14, 0, 0.2F}, {});
    game.run(1);
    game.touch(game.bo);
    game.shove_ball_to({25, 0, 3});
    game.run_to(MatchPhase::interlude);
    EXPECT_EQ(game.goals(), std::pair(1, 0));
    EXPECT_EQ(game.status().highlights.back().text, "Own goal by P1");
    EXPECT_EQ(game.status().players.front().score, 0);
}

TEST(Polo, ASaveIsATouchThatStopsAShotOnTarget) {
    for (const auto& [y, saves] : {std::pair(0.0F, 1), {8.0F, 0}}) {
        PoloGame game;
        game.launch({10, y, 0.2F}, {});
        game.run(1);
        game.touch(game.ann);
        game.shove_ball_to({14, 0, 0});
        game.run(2);
        game.touch(game.bo);
        game.shove_ball_to({});
        game.run(150);
        EXPECT_EQ(game.seat(game.bo).figures.at(1), saves) << y;
    }
}

TEST(Polo, ABallThatIsStuckOrLostComesBackToTheMiddle) {
    PoloGame game;
    game.launch({0, 19, 1.2F}, {});
    game.run(19 * 60);
    EXPECT_GT(game.ball().position.y, 18);
    game.run(2 * 60);
    EXPECT_EQ(horizontal(game.ball().position), Vec3{});
    game.run(25 * 60);
    EXPECT_THAT(game.announcements, Contains(HasSubstr("stuck")).Times(1)) << "in the middle it may rest";

    game.launch({5, 0, -100}, {});
    game.run(2);
    EXPECT_EQ(horizontal(game.ball().position), Vec3{});
    EXPECT_EQ(game.goals(), std::pair(0, 0));
}

TEST(Polo, BlowsStunAndNobodyIsKnockedOut) {
    PoloGame game;
    const int health = game.health(game.bo);
    game.place(game.ann, {0, 18, 0.5F});
    game.place(game.bo, {1.5F, 18, 0.5F});
    game.play(game.ann, "5; 1 y; 14");
    EXPECT_EQ(game.player(game.bo).fighter.condition, Condition::hit_stun);
    EXPECT_EQ(game.health(game.bo), health);
}

TEST(Polo, InTheWarmUpAGoalOnlyBringsTheBallBack) {
    PoloGame game({.ready_check = true, .warmup_seconds = 0});
    game.score_for(1);
    game.run(130);
    EXPECT_EQ(game.goals(), std::pair(0, 0));
    EXPECT_EQ(horizontal(game.ball().position), Vec3{});
}

TEST(Polo, RefusesAMapThatLacksTheBallOrAGoalByName) {
    const auto check = [](const MapText& map) {
        return [=] { check_map_for_mode("polo", *parse_game_map("pond", map.text())); };
    };
    MapText one_goal = floor_with_ball();
    one_goal.entity("trigger_goal", {{"team", "1"}}, box_brush({-24, -4, 0}, {-22, 4, 3}));
    EXPECT_THAT(check(MapText().floor()),
                ThrowsMessage<InputError>(::testing::AllOf(HasSubstr("'pond'"), HasSubstr("item_ball"))));
    EXPECT_THAT(check(one_goal), ThrowsMessage<InputError>(HasSubstr("trigger_goal")));
    EXPECT_NO_THROW(check(polo_pool())());
}

}  // namespace
}  // namespace breakwater::testing
