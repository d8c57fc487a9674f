// The flow that every match with a winner shares.
#include <gmock/gmock.h>

#include "shared/math/random.h"
#include "tests/server/modes/hosted_ring.h"

namespace breakwater::testing {
namespace {

struct Hall : HostedRing {
    explicit Hall(const ModeOptions& options)
        : HostedRing("brawl", options, MapText().floor(40).spawn({-10, 5, 0}).spawn({10, 5, 0}), classic_rules()) {}

    [[nodiscard]] Tick now() const { return simulation().state().tick; }

    /// The teams' sizes in the simulation's state, which is what decides whom a blow can hit.
    [[nodiscard]] std::pair<int, int> team_sizes() const {
        const auto size_of = [this](int team) {
            return static_cast<int>(std::ranges::count(simulation().state().players, team, &PlayerState::team));
        };
        return {size_of(1), size_of(2)};
    }
};

TEST(Contest, StartsByItselfAndKeepsTheFirstReleasesTiming) {
    Hall hall({.round_points = 1, .round_seconds = 100});
    const EntityId ann = hall.enter();
    hall.run(100);
    EXPECT_EQ(hall.status().phase, MatchPhase::warm_up);
    hall.enter();
    EXPECT_EQ(hall.run_to(MatchPhase::countdown), 1);
    EXPECT_EQ(hall.status().phase_ends, hall.now() + 180);
    EXPECT_EQ(hall.run_to(MatchPhase::playing), 180);
    EXPECT_EQ(hall.status().clock, (MatchClock{MatchClock::Kind::counts_down, hall.now() + 6000}));

    for (int round = 0; round < 2; ++round) {
        hall.run_to(MatchPhase::playing);
        hall.place(ann, {60, 0, -100});
        // Ann's fall leaves Bo ahead, with no point. So the round lasts until its time is up.
        hall.run(100 * 60);
        if (round == 0) {
            EXPECT_EQ(hall.status().phase, MatchPhase::interlude);
            EXPECT_EQ(hall.run_to(MatchPhase::countdown), 180);
        }
    }
    ASSERT_EQ(hall.status().phase, MatchPhase::results);
    hall.run(1);
    EXPECT_TRUE(hall.player(ann).frozen) << "nobody keeps punching";
    EXPECT_FALSE(hall.finished);
    EXPECT_EQ(hall.run_to(MatchPhase::warm_up), 8 * 60 - 1);
    EXPECT_TRUE(hall.finished);
}

TEST(ReadyCheck, WaitsForEveryPersonAndForNoBot) {
    Hall hall({.ready_check = true, .warmup_seconds = 0});
    hall.enter_bot();
    hall.enter_bot();
    hall.run(600);
    EXPECT_EQ(hall.status().phase, MatchPhase::warm_up) << "bots alone play no match";

    const EntityId ann = hall.enter();
    const EntityId bo = hall.enter();
    hall.wish(ann, Wish::Kind::ready);
    hall.wish(bo, Wish::Kind::ready);
    hall.wish(bo, Wish::Kind::ready, 0);
    EXPECT_EQ(hall.run_to(MatchPhase::countdown), -1);
    EXPECT_TRUE(hall.status().traits.takes_ready);
    EXPECT_TRUE(hall.seat(ann).is_ready);
    EXPECT_FALSE(hall.seat(bo).is_ready);
    hall.wish(bo, Wish::Kind::ready);
    EXPECT_EQ(hall.run_to(MatchPhase::countdown), 1);
}

TEST(ReadyCheck, StartsWithoutThoseWhoNeverPressReadyAndSoonerOnceMostHave) {
    for (const auto& [ready, seconds] : {std::pair(0, 40), {1, 40}, {2, 15}}) {
        Hall hall({.ready_check = true, .warmup_seconds = 40});
        const std::array people{hall.enter(), hall.enter(), hall.enter()};
        for (int index = 0; index < ready; ++index) {
            hall.wish(people.at(index), Wish::Kind::ready);
        }
        hall.run(1);
        const Tick promised = hall.status().phase_ends;
        EXPECT_NEAR(hall.run_to(MatchPhase::countdown), seconds * 60, 2) << ready;
        EXPECT_EQ(hall.now(), promised);
    }
}

TEST(Teams, AreBalancedOnJoiningAndChosenOnlyInTheWarmUp) {
    Hall hall({.teams = true, .ready_check = true});
    const std::array people{hall.enter(), hall.enter(), hall.enter(), hall.enter()};
    hall.run(1);
    EXPECT_EQ(hall.team_sizes(), std::pair(2, 2));

    hall.wish(people[1], Wish::Kind::team, 1);
    hall.wish(people[3], Wish::Kind::team, 1);
    hall.wish(people[0], Wish::Kind::team, 200);
    hall.run(1);
    EXPECT_EQ(hall.team_sizes(), std::pair(3, 1)) << "a team's last player stays";

    for (const EntityId person : people) {
        hall.wish(person, Wish::Kind::ready);
    }
    hall.run_to(MatchPhase::playing);
    hall.wish(people[1], Wish::Kind::team, 2);
    hall.enter();
    hall.run(1);
    EXPECT_EQ(hall.team_sizes(), std::pair(3, 2));
    EXPECT_EQ(hall.seat(people[1]).team, 1);
}

TEST(Teams, ABotChangesSidesForAPersonWhoDoes) {
    Hall hall({.teams = true, .ready_check = true});
    const EntityId ann = hall.enter();
    const EntityId bot = hall.enter_bot();
    hall.wish(ann, Wish::Kind::team, 2);
    hall.run(2);
    EXPECT_EQ(hall.player(ann).team, 2);
    EXPECT_EQ(hall.player(bot).team, 1);
}

TEST(Teams, NeverLeaveTwoPlayersWithoutAMatchWhoeverComesAndGoes) {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        Random random(seed);
        Hall hall({.teams = true, .ready_check = seed % 2 == 0, .warmup_seconds = 1});
        std::vector<EntityId> seated{hall.enter()};
        for (int step = 0; step < 30; ++step) {
            const int chosen = random.below(static_cast<int>(seated.size()));
            if (const int action = random.below(4); action == 0 && chosen > 0) {
                hall.leave(seated[chosen]);
                seated.erase(seated.begin() + chosen);
            } else if (action == 1) {
                hall.wish(seated[chosen], Wish::Kind::team, static_cast<std::uint8_t>(random.below(4)));
            } else if (seated.size() < 4) {
                seated.push_back(action == 2 ? hall.enter_bot() : hall.enter());
            }
            hall.run(random.below(20));
        }
        hall.enter();
        ASSERT_GE(hall.run_to(MatchPhase::playing), 0) << seed;
        hall.run(2);
        for (const SeatStatus& seat : hall.status().players) {
            EXPECT_EQ(hall.player(seat.id).team, seat.team) << seed;
        }
        EXPECT_GT(std::min(hall.team_sizes().first, hall.team_sizes().second), 0) << seed;
    }
}

}  // namespace
}  // namespace breakwater::testing
