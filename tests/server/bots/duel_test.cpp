#include <gmock/gmock.h>

#include <cstdio>
#include <set>

#include "shared/brains/brain.h"
#include "tests/server/bots/arena/beginner.h"
#include "tests/server/bots/arena/bot_arena.h"

namespace breakwater::testing {
namespace {

using BrainMaker = std::function<std::unique_ptr<Brain>(Random)>;

BrainMaker bot_of(Skill skill) {
    return [skill](Random random) { return make_brawling_brain(random, skill); };
}

MatchSetup brawl_on(const std::string& map, const ModeOptions& options = {}) {
    return bundled_match(map, "brawl", options, {map == "pier" ? "game.plane=true" : "game.plane=false"});
}

/// How many of ten duels the challenger wins. Each is one round to 3 points, and they swap sides each time.
int duels_won(const std::string& map, const BrainMaker& challenger, const BrainMaker& rival) {
    int wins = 0;
    for (int seed = 1; seed <= 10; ++seed) {
        BotArena arena(brawl_on(map, {.round_points = 3, .match_rounds = 1}), {}, seed);
        const int challengers_seat = seed % 2;
        for (int seat = 0; seat < 2; ++seat) {
            arena.add_guest("duellist", (seat == challengers_seat ? challenger : rival)(Random(seed, 0, seat)));
        }
        const auto status = [&] { return arena.server().mode().status(); };
        for (int second = 0; second < 300 && status().phase != MatchPhase::results; ++second) {
            arena.run_for(1);
        }
        wins += status().winner == challengers_seat ? 1 : 0;
    }
    std::printf("%d of 10\n", wins);
    return wins;
}

class Duels : public ::testing::TestWithParam<std::string> {};

TEST_P(Duels, HardBeatsNormal) {
    EXPECT_GE(duels_won(GetParam(), bot_of(Skill::hard), bot_of(Skill::normal)), 8);
}

TEST_P(Duels, NormalBeatsEasy) {
    EXPECT_GE(duels_won(GetParam(), bot_of(Skill::normal), bot_of(Skill::easy)), 8);
}

TEST_P(Duels, EasyLosesToABeginner) {
    EXPECT_GE(duels_won(GetParam(), make_beginner, bot_of(Skill::easy)), 8);
}

INSTANTIATE_TEST_SUITE_P(Maps, Duels, ::testing::Values("pier", "harbour"),
                         [](const auto& each) { return each.param; });

TEST(Brawlers, BlockThrowAndUseSpecials) {
    BotArena arena(brawl_on("pier"), {.fill = 2});
    arena.run_for(120);
    EXPECT_GE(arena.events(EventKind::block).size(), 5U);
    EXPECT_GE(arena.events(EventKind::thrown).size(), 1U);
    EXPECT_GE(arena.uses_of("wave") + arena.uses_of("dash_kick") + arena.uses_of("uppercut"), 3);
}

TEST(Brawlers, ReachAnIdleOpponentFromThePoolAndInIt) {
    constexpr Vec3 afloat{0, 0, -2};
    constexpr Vec3 ashore{-12, 0, 0.1F};
    for (const auto& [start, goal] : {std::pair(afloat, ashore), {ashore, afloat}, {{12, 0, 0.1F}, {3, 0, -2}}}) {
        for (int seed = 1; seed <= 3; ++seed) {
            BotArena arena(brawl_on("pier"), {}, seed);
            const EntityId bot = arena.add_guest("bot", make_brawling_brain(Random(seed), Skill::normal));
            const EntityId idler = arena.add_guest("idler");
            arena.run_for(3.3);
            arena.server().queue({CommandKind::place, bot, start});
            arena.server().queue({CommandKind::place, idler, goal});
            EXPECT_TRUE(arena.run_until([&] { return !arena.events(EventKind::hit).empty(); }, 15))
                << "from " << start.x << ", seed " << seed;
        }
    }
}

TEST(Brawlers, InTeamsHuntTheOtherSide) {
    BotArena arena(brawl_on("harbour", {.round_points = 100, .teams = true}), {.fill = 4});
    arena.run_for(60);
    std::set<EntityId> hitters;
    for (const Event& hit : arena.events(EventKind::hit)) {
        if (kind_of(hit.other) == EntityKind::player) {
            hitters.insert(hit.owner);
        }
    }
    EXPECT_EQ(hitters.size(), 4U);
}

TEST(Brawlers, FightInTheRingOutArenasAndSeldomFallByThemselves) {
    for (const std::string map : {"rafts", "weir"}) {
        BotArena arena(brawl_on(map, {.round_points = 100}), {.fill = 4});
        arena.run_for(90);
        const std::vector<Event>& ring_outs = arena.events(EventKind::ring_out);
        const auto falls = std::ranges::count(ring_outs, no_entity, &Event::other);
        EXPECT_GE(arena.events(EventKind::hit).size(), 60U) << map;
        EXPECT_GE(std::ssize(ring_outs) - falls, 1) << map;
        EXPECT_LE(falls, 2) << map;
    }
}

TEST(Wanderers, MoveAboutASandboxAndHitNobody) {
    BotArena arena(bundled_match("harbour", "sandbox"), {.fill = 3});
    arena.run_for(0.1);
    const Vec3 start = arena.player(0).position;
    EXPECT_TRUE(arena.run_until([&] { return length(arena.player(0).position - start) > 15; }, 20));
    EXPECT_THAT(arena.events(EventKind::move_start), ::testing::IsEmpty());
}

}  // namespace
}  // namespace breakwater::testing
