// What the netcode promises, where one scenario file cannot say it.
#include <gmock/gmock.h>

#include "tests/lab/scenario/play.h"
#include "tests/support/map_text.h"
#include "tests/support/paths.h"

namespace breakwater::lab {
namespace {

using ::testing::IsEmpty;

Scenario example(const std::string& name) {
    return load_scenario(testing::source_path("tests/scenarios/" + name + ".toml"));
}

TEST(Promises, NoSteadyLatencyNeedsACorrection) {
    Scenario scenario = example("far");
    scenario.seconds = 12;
    // Steps of 23 ms make packets arrive at every phase of a tick.
    for (int latency_ms = 0; latency_ms <= 300; latency_ms += 23) {
        scenario.clients[0].setup.link.latency_ms = latency_ms;
        const ClientOutcome client = play(scenario).clients[0];
        EXPECT_EQ(client.stats.corrections, 0) << latency_ms;
        EXPECT_EQ(client.at_server.missed_inputs, 0) << latency_ms;
        EXPECT_LT(client.at_server.input_wait_ticks, 2) << latency_ms;
        EXPECT_GT(client.stats.distance_m, 20) << latency_ms;
    }
}

TEST(Promises, BadLinksHoldWithOtherSeeds) {
    for (const char* name : {"lossy", "awful"}) {
        Scenario scenario = example(name);
        for (scenario.seed = 2; scenario.seed <= 4; ++scenario.seed) {
            EXPECT_THAT(play(scenario).failures(), IsEmpty()) << name << " " << scenario.seed;
        }
    }
}

TEST(Promises, SendingInputsTwiceAsFastMovesNobodyFaster) {
    Scenario scenario = example("lan");
    scenario.map = parse_game_map("field", testing::MapText().floor(500).spawn({0, 0, 0}).text());
    scenario.seconds = 10;
    scenario.clients[0].script = parse_script("9000 forward yaw=0", "run");
    const float honest = play(scenario).clients[0].at_server.position.x;
    scenario.clients[0].setup.clock_rate = 2;
    const float hasty = play(scenario).clients[0].at_server.position.x;

    const Tuning& tuning = scenario.rules.tuning;
    EXPECT_GT(honest, 100);
    // The faster clock may join a tick or two sooner.
    EXPECT_LE(hasty, honest + 2 * tuning.move.ground_speed * tuning.dt());
}

TEST(Promises, AWrongFrictionIsCaughtOnTheFirstTickWhereItMatters) {
    const Scenario scenario = example("wrong_friction");
    ClientSetup setup = scenario.clients[0].setup;
    setup.controller = std::make_shared<ScriptController>(scenario.clients[0].script.value());
    VirtualMatch match({scenario.map, scenario.rules});
    match.add_client(setup);
    ASSERT_TRUE(
        match.run_until([&] { return match.true_player(0) != nullptr && match.true_player(0)->velocity.x != 0; },
                        scenario.seconds));
    const Tick first_moving_tick = match.server().simulation().state().tick;
    match.run_for(1);

    const Mismatch mismatch = match.client(0).stats().first_mismatch.value();
    EXPECT_EQ(mismatch.tick, first_moving_tick + 1);
    EXPECT_THAT(mismatch.field, ::testing::AnyOf("position.x", "velocity.x"));
    EXPECT_NE(mismatch.predicted, mismatch.actual);
    EXPECT_EQ(mismatch.cause, MismatchCause::different_rules);
}

TEST(Promises, TheLabNamesTheCauseOfACorrection) {
    const auto cause_in = [](const char* name) {
        return play(example(name)).clients[0].stats.first_mismatch.value().cause;
    };
    EXPECT_EQ(cause_in("shove"), MismatchCause::server_command);
    EXPECT_EQ(cause_in("blackout"), MismatchCause::late_input);
}

std::vector<std::string_view> causes_of(const ClientOutcome& client) {
    std::vector<std::string_view> names;
    names.reserve(client.stats.mismatches.size());
    for (const auto& [cause, list] : client.stats.mismatches) {
        names.push_back(name_of(cause));
    }
    return names;
}

TEST(Promises, ABystanderDoesNotExcuseADesync) {
    Scenario scenario = example("wrong_friction");
    scenario.clients.push_back({.setup = {.at = *scenario.clients[0].setup.at + Vec3{0, 4, 0}}});
    for (scenario.neighbours = 0; scenario.neighbours <= 1; ++scenario.neighbours) {
        EXPECT_THAT(causes_of(play(scenario).clients[0]), ::testing::ElementsAre("different_rules"));
    }
}

TEST(Promises, EveryMismatchIsListedUnderItsOwnCause) {
    Scenario scenario = example("shove");
    scenario.map = parse_game_map("field", testing::MapText().floor().spawn({0, 0, 0}).text());
    scenario.neighbours = 0;
    scenario.clients = {{.setup = {.at = Vec3{1.5F, 0, 0}}},
                        {.setup = {.at = Vec3{}}, .script = parse_script("150\n1 x", "jab")}};
    const ClientOutcome client = play(scenario).clients[0];
    EXPECT_THAT(causes_of(client), ::testing::ElementsAre("another_player", "server_command"));
    EXPECT_EQ(client.stats.mismatches.at(MismatchCause::another_player).count, 1);
}

TEST(Promises, ACrateThatSomeoneFarOffPushesIsNotBlamedOnTheRules) {
    Scenario scenario = example("lan");
    scenario.map = parse_game_map(
        "field", testing::MapText().floor().spawn({0, 0, 0}).point_entity("item_crate", {2, 10, 0.5F}).text());
    scenario.seconds = 6;
    scenario.neighbours = 0;
    scenario.clients = {{.setup = {.at = Vec3{}}},
                        {.setup = {.at = Vec3{0, 10, 0}}, .script = parse_script("180\n40 forward", "push")}};
    const ClientOutcome client = play(scenario).clients[0];
    EXPECT_THAT(client.stats.first_mismatch.value().field, ::testing::StartsWith("crate."));
    EXPECT_THAT(causes_of(client), ::testing::ElementsAre("another_player"));
}

TEST(Promises, APlayersOwnBlowOnACrateIsPredicted) {
    const auto map = testing::MapText().floor().spawn({0, 0, 0}).point_entity("item_crate", {1.8F, 0, 0.5F});
    VirtualMatch match({parse_game_map("field", map.text()), load_rules({})});
    match.add_client({.controller = std::make_shared<ScriptController>(parse_script("180\n1 b", "kick")),
                      .link = {.latency_ms = 150}});
    match.run_for(7);
    EXPECT_GT(match.server().simulation().state().crates.at(0).position.x, 4);
    EXPECT_EQ(match.client(0).stats().corrections, 0);
}

TEST(Promises, NeighboursHalveTheJumpsAndShowFewerFalseBlowsAndAClientScoresAsTheLabDoes) {
    Scenario scenario = example("duel");
    const ClientOutcome with = play(scenario).clients[0];
    scenario.neighbours = 0;
    const ClientOutcome without = play(scenario).clients[0];
    EXPECT_GT(without.stats.jumps, 2 * with.stats.jumps + 10);
    EXPECT_EQ(without.fight.blows.taken_on_time, 0);
    EXPECT_GT(without.fight.blows.false_share(), with.fight.blows.false_share());
    EXPECT_GT(without.fight.opponent_error_m(), 1);
    // A client scores itself by the server's reports, and on a clean link must agree with the lab.
    EXPECT_LE(std::abs(with.stats.blows.taken_on_time - with.fight.blows.taken_on_time), 1);
    EXPECT_LE(std::abs(without.stats.blows.falsely_shown - without.fight.blows.falsely_shown), 1);
}

}  // namespace
}  // namespace breakwater::lab
