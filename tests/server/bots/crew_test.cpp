// Bots among real clients: their seats, their names, and what clients and replays get of them.
#include "server/bots/crew.h"

#include <gmock/gmock.h>

#include "shared/replay/replay_writer.h"
#include "shared/replay/verification.h"
#include "tests/lab/match/virtual_match.h"
#include "tests/server/bots/arena/bot_arena.h"
#include "tests/support/paths.h"

namespace breakwater::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::UnorderedElementsAre;

std::vector<std::string> bot_names_on(const Server& server) {
    std::vector<std::string> names;
    for (const PlayerReport& bot : server.bots()) {
        names.push_back(bot.name);
    }
    return names;
}

int add_person(lab::VirtualMatch& match, const std::string& name) {
    const int number = match.add_client({.options = {.name = name}});
    match.run_for(1);
    return number;
}

TEST(Crew, FillsTheMatchGivesWayToPeopleAndComesBackByTheSameNames) {
    lab::VirtualMatch match(bundled_match("pier", "sandbox"), {}, {.fill = 3});
    match.run_for(0.1);
    EXPECT_THAT(bot_names_on(match.server()), ElementsAre("Bosun", "Gull", "Kelp"));
    EXPECT_THAT(match.server().players(), IsEmpty());
    EXPECT_TRUE(match.server().is_empty());

    const int ann = add_person(match, "ann");
    const int bob = add_person(match, "bob");
    EXPECT_THAT(bot_names_on(match.server()), ElementsAre("Bosun"));
    EXPECT_EQ(match.server().simulation().state().players.size(), 3U);

    match.client(bob).leave();
    match.run_for(1);
    std::vector<std::string> roster;
    std::ranges::transform(match.client(ann).roster(), std::back_inserter(roster), &RosterEntry::name);
    EXPECT_THAT(roster, UnorderedElementsAre("ann", "Bosun", "Gull"));
}

TEST(Crew, ExtraBotsStayUntilAPersonNeedsThePlace) {
    lab::VirtualMatch match(bundled_match("pier", "sandbox"), {.max_players = 3}, {.extra = 2});
    add_person(match, "ann");
    EXPECT_EQ(match.server().bots().size(), 2U);
    add_person(match, "bob");
    const int cat = add_person(match, "cat");
    EXPECT_THAT(match.server().bots(), IsEmpty());
    EXPECT_TRUE(match.run_until_playing(1));
    EXPECT_TRUE(match.is_exact(cat));
    EXPECT_EQ(match.client(add_person(match, "dan")).phase(), ClientPhase::ended);

    match.client(cat).leave();
    match.run_for(1);
    EXPECT_THAT(bot_names_on(match.server()), ElementsAre("Bosun"));
}

TEST(Crew, ASpectatorTakesNoBotsPlace) {
    lab::VirtualMatch match(bundled_match("pier", "sandbox"), {}, {.fill = 2});
    match.add_client({.options = {.spectator = true}});
    ASSERT_TRUE(match.run_until_playing());
    match.run_for(0.5);
    EXPECT_EQ(match.server().simulation().state().players.size(), 2U);
}

TEST(Crew, KeepsItsSeatsThroughAChangeOfMatchAndStartsWithThePeople) {
    lab::VirtualMatch match(bundled_match("pier", "sandbox"), {}, {.fill = 3});
    const int ann = match.add_client({.link = {.latency_ms = 150}});
    ASSERT_TRUE(match.run_until_playing());
    const std::vector<PlayerReport> before = match.server().bots();

    match.change_match(bundled_match("lido", "brawl"));
    const auto bodies = [&] { return match.server().simulation().state().players.size(); };
    ASSERT_TRUE(match.run_until([&] { return bodies() > 0; }, 5));
    EXPECT_EQ(bodies(), 3U);
    ASSERT_TRUE(match.run_until([&] { return match.true_player(ann) != nullptr; }, 1));
    match.run_for(1);
    const auto seat_of = [](const PlayerReport& bot) { return std::pair(bot.id, bot.name); };
    EXPECT_TRUE(std::ranges::equal(match.server().bots(), before, {}, seat_of, seat_of));
}

TEST(Crew, IsMarkedInTheStatusAndHoldsUpNoReadyCheck) {
    lab::VirtualMatch match(bundled_match("pier", "brawl", {.ready_check = true}), {}, {.extra = 2});
    match.run_for(2);
    Client& ann = match.client(add_person(match, "ann"));
    ASSERT_EQ(ann.status().players.size(), 3U);
    EXPECT_EQ(ann.status().phase, MatchPhase::warm_up);
    for (const SeatStatus& seat : ann.status().players) {
        EXPECT_EQ(seat.is_bot, seat.name != "ann");
        EXPECT_EQ(seat.is_ready, seat.is_bot);
    }
    ann.wish({Wish::Kind::ready, 1});
    EXPECT_TRUE(match.run_until([&] { return ann.status().phase == MatchPhase::countdown; }, 3));
}

TEST(Crew, KeepsTeamsLevelAndPutsPeopleOnBothSides) {
    lab::VirtualMatch match(bundled_match("lido", "polo"), {}, {.fill = 4});
    const auto size_of_team = [&](TeamId team) {
        return std::ranges::count(match.server().simulation().state().players, team, &PlayerState::team);
    };
    match.run_for(1);
    for (const int size : {2, 2, 2, 2, 3}) {
        add_person(match, "guest " + std::to_string(match.client_count()));
        EXPECT_EQ(std::pair(size_of_team(1), size_of_team(2)),
                  std::pair(std::ptrdiff_t{size}, std::ptrdiff_t{size}));
    }
    EXPECT_NE(match.true_player(0)->team, match.true_player(1)->team);
}

TEST(Crew, ABrawlOfBotsIsRecordedAndVerifies) {
    const TemporaryFolder folder;
    ReplayWriter writer(folder.path("bots.replay"), {.wait_for_disk = true});
    BotArena arena(bundled_match("pier", "brawl"), {.fill = 3});
    arena.server().set_observer(&writer);
    arena.run_for(15);
    writer.finish();
    EXPECT_THAT(arena.events(EventKind::hit), ::testing::Not(IsEmpty()));

    BlockFile file(folder.path("bots.replay"));
    const Verification verification = verify_replay(file);
    EXPECT_FALSE(verification.divergence);
    EXPECT_EQ(verification.ticks, 15 * 60);
}

TEST(Crew, RepeatsBySeed) {
    const auto place_after_play = [](std::uint64_t seed) {
        BotArena arena(bundled_match("pier", "brawl"), {.fill = 4}, seed);
        arena.run_for(6);
        return arena.player(0).position;
    };
    EXPECT_EQ(place_after_play(1), place_after_play(1));
    EXPECT_NE(place_after_play(1), place_after_play(2));
}

/// Runs in circles, and notes where it was told that it would be.
class Runner final : public Brain {
public:
    explicit Runner(std::map<Tick, Vec3>& foreseen) : foreseen_(foreseen) {}

    Controls next(const Situation& situation) override {
        foreseen_[situation.state->tick] = situation.self->position;
        return {.forward = 1, .yaw = situation.time * 200};
    }

private:
    std::map<Tick, Vec3>& foreseen_;
};

TEST(Crew, ABrainIsShownWhereItsQueuedInputsWillTakeIt) {
    BotArena arena(bundled_match("harbour", "sandbox"), {});
    std::map<Tick, Vec3> foreseen;
    const EntityId id = arena.add_guest("runner", std::make_unique<Runner>(foreseen));
    int right = 0;
    arena.run_for(2, [&] { right += foreseen[arena.state().tick] == arena.player(id).position ? 1 : 0; });
    EXPECT_EQ(right, 120 - bot_lead_ticks(arena.server().latest_tuning()) + 1);
    EXPECT_GT(length(arena.player(id).velocity), 5);
}

TEST(Crew, PlaysAtAnyTickRate) {
    for (const std::string rate : {"20", "128"}) {
        BotArena arena(bundled_match("pier", "brawl", {}, {"server.tick_rate=" + rate}), {.fill = 2});
        EXPECT_TRUE(arena.run_until([&] { return arena.events(EventKind::hit).size() >= 3; }, 40)) << rate;
    }
}

}  // namespace
}  // namespace breakwater::testing
