#include <gmock/gmock.h>

#include <cstdio>

#include "shared/brains/brain.h"
#include "tests/lab/match/polo_watch.h"
#include "tests/server/bots/arena/bot_arena.h"

namespace breakwater::testing {
namespace {

constexpr int seeds = 10;
constexpr Seconds five_minutes = 300;

MatchSetup polo_on(const std::string& map, const ModeOptions& options = {}) {
    return bundled_match(map, "polo", options, {map == "lido_side" ? "game.plane=true" : "game.plane=false"});
}

int goals_for(BotArena& arena, TeamId team) {
    return static_cast<int>(std::ranges::count_if(arena.events(EventKind::goal), [team](const Event& goal) {
        return static_cast<TeamId>(goal.amount) != team;
    }));
}

class PoloBots : public ::testing::TestWithParam<std::string> {};

TEST_P(PoloBots, ThreeASideScoreEvenlyAndKeepTheBallMoving) {
    std::array<int, 2> wins{};
    for (int seed = 1; seed <= seeds; ++seed) {
        BotArena arena(polo_on(GetParam(), {.polo_goals = 100}), {.fill = 6}, seed);
        lab::PoloWatch watch;
        arena.run_for(five_minutes, [&] { watch.after_tick(arena.server()); });
        const auto [blue, orange] = watch.record().goals;
        const Seconds longest_rest = watch.record().longest_rest;
        EXPECT_THAT(blue + orange, ::testing::AllOf(::testing::Ge(3), ::testing::Le(12))) << "seed " << seed;
        EXPECT_LT(longest_rest, 15) << "seed " << seed;
        EXPECT_GT(arena.uses_of("wave"), 0) << "seed " << seed;
        EXPECT_GT(arena.uses_of("air_kick"), 0) << "seed " << seed;
        wins[0] += blue > orange ? 1 : 0;
        wins[1] += orange > blue ? 1 : 0;
        std::printf("seed %d: %d-%d, longest rest %.1f s\n", seed, blue, orange, longest_rest);
    }
    EXPECT_THAT(wins, ::testing::Each(::testing::Gt(0)));
}

TEST_P(PoloBots, BeatASideThatStandsStill) {
    for (int seed = 1; seed <= seeds; ++seed) {
        BotArena arena(polo_on(GetParam()), {}, seed);
        EntityId a_bot = no_entity;
        // Players join the teams in turn.
        for (int seat = 0; seat < 6; ++seat) {
            if (seat % 2 == seed % 2) {
                a_bot = arena.add_guest("bot", make_polo_brain(Random(seed, 0, seat), Skill::normal, 7));
            } else {
                arena.add_guest("statue");
            }
        }
        const auto status = [&] { return arena.server().mode().status(); };
        for (int second = 0; second < 2 * five_minutes && status().phase != MatchPhase::results; ++second) {
            arena.run_for(1);
        }
        EXPECT_EQ(status().winning_team, arena.player(a_bot).team) << "seed " << seed;
    }
}

INSTANTIATE_TEST_SUITE_P(Lidos, PoloBots, ::testing::Values("lido", "lido_side"),
                         [](const auto& each) { return each.param; });

TEST(PoloKeeper, StopsAShotThatScoresInAnEmptyGoal) {
    for (const bool has_keeper : {false, true}) {
        BotArena arena(polo_on("lido"), {});
        const EntityId keeper =
            arena.add_guest("keeper", has_keeper ? make_polo_brain(Random(1), Skill::normal, 7) : nullptr);
        arena.add_guest("opponent");
        arena.add_guest("mate");
        arena.run_for(0.1);
        ASSERT_TRUE(arena.run_until([&] { return !arena.player(keeper).frozen; }, 4)) << "the kick-off";
        ASSERT_EQ(arena.player(keeper).team, 1);
        arena.server().queue({CommandKind::place, keeper, {-18, 0, -1.5F}});
        arena.server().queue({.kind = CommandKind::place_ball, .vector = {-5, 2.5F, 1}});
        arena.server().queue({.kind = CommandKind::shove_ball, .vector = {-20, 0, 5}});
        arena.run_for(2);
        EXPECT_EQ(goals_for(arena, 2), has_keeper ? 0 : 1);
    }
}

}  // namespace
}  // namespace breakwater::testing
