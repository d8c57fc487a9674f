#include <gmock/gmock.h>

#include "server/modes/best_times.h"
#include "tests/server/bots/arena/bot_arena.h"

namespace breakwater::testing {
namespace {

int fewest_finishes(BotArena& arena) {
    const MatchStatus status = arena.server().mode().status();
    return std::ranges::min(status.players, {}, &SeatStatus::score).score;
}

/// Returns the seconds until every bot has finished so often, or `limit`.
int seconds_to_finish(BotArena& arena, int finishes, int limit) {
    int seconds = 0;
    do {
        arena.run_for(1);
    } while (++seconds < limit && fewest_finishes(arena) < finishes);
    return seconds;
}

class RaceBots : public ::testing::TestWithParam<std::string> {};

TEST_P(RaceBots, FinishAtEverySkillAndTheBetterSooner) {
    int slower = 120;
    for (const Skill skill : {Skill::easy, Skill::normal, Skill::hard}) {
        BotArena arena(bundled_match(GetParam(), "race"), {.fill = 1, .skill = skill});
        const int seconds = seconds_to_finish(arena, 1, 120);
        EXPECT_LT(seconds, slower) << name_of(skill);
        slower = seconds;
    }
}

TEST_P(RaceBots, FinishInAPackGoRoundAgainAndSetNoRecord) {
    const auto times = std::make_shared<BestTimes>("");
    BotArena arena(bundled_match(GetParam(), "race", {.best_times = times}), {.fill = 4});
    EXPECT_LT(seconds_to_finish(arena, 2, 300), 300);
    EXPECT_FALSE(times->record());
}

INSTANTIATE_TEST_SUITE_P(Courses, RaceBots, ::testing::Values("harbour", "skerries", "floes"),
                         [](const auto& each) { return each.param; });

}  // namespace
}  // namespace breakwater::testing
