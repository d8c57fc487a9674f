// The other players that a client simulates.
#include <map>

#include "server/modes/modes.h"
#include "shared/sim/devices/device_motion.h"
#include "tests/lab/match/witness.h"
#include "tests/netcode/core/fixtures.h"

namespace breakwater {
namespace {

MapText open_floor() {
    return MapText().floor().spawn({0, 0, 0});
}

/// Calls `look` with each of a client's pictures, a few for each tick, as a fast display would take them.
void film(VirtualMatch& match, int client, Seconds seconds, const std::function<void(const WorldView&)>& look) {
    constexpr Seconds frame_time = 1.0 / 240;
    for (int frames = static_cast<int>(seconds / frame_time); frames > 0; --frames) {
        match.run_for(frame_time);
        look(view_of(match, client));
    }
}

/// The longest way that a body went from one of a client's pictures to the next, in m.
float longest_step_drawn(VirtualMatch& match, int client, EntityId body, Seconds seconds) {
    float longest = 0;
    std::optional<Vec3> last;
    film(match, client, seconds, [&](const WorldView& view) {
        const Entity* drawn = find_by_id(view.entities, body);
        ASSERT_NE(drawn, nullptr);
        longest = std::max(longest, length(drawn->position - last.value_or(drawn->position)));
        last = drawn->position;
    });
    return longest;
}

/// Whom the server named as the neighbours of player 0, with a row of others every 2 m from it.
int neighbours_among(int players, ServerOptions options) {
    NeighbourIds named = no_neighbours;
    options.max_players = players;
    options.before_tick = [&](const TickCauses& causes) { named = causes.inputs[0].neighbours; };
    VirtualMatch match(match_on(MapText().floor(1000).spawn({})), options);
    for (int client = 0; client < players; ++client) {
        match.add_client({.at = Vec3{2 * static_cast<float>(client), 0, 0}, .options = {.simulate = client == 0}});
    }
    EXPECT_TRUE(match.run_until_playing());
    match.run_for(0.5);
    const auto count = static_cast<int>(std::ranges::find(named, no_entity) - named.begin());
    for (int client = 1; client <= count; ++client) {
        EXPECT_TRUE(is_among(named, match.client(client).id())) << "they are the nearest";
    }
    return count;
}

TEST(Neighbours, AreTheNearestAndFewerOnACrowdedServer) {
    EXPECT_EQ(neighbours_among(10, {}), 3);
    EXPECT_EQ(neighbours_among(10, {.neighbours = 7}), 7);
    EXPECT_EQ(neighbours_among(10, {.neighbours = 0}), 0);
    EXPECT_EQ(neighbours_among(200, {}), 1);
}

TEST(Neighbours, NobodyPopsAsTheyEnterOrLeave) {
    VirtualMatch match(match_on(open_floor()));
    match.add_client({.link = link_of(150), .at = Vec3{0, 3, 0}});
    match.add_client({.controller = scripted("200\n400 forward"), .link = link_of(150), .at = Vec3{-50, 0, 0}});
    match.run_for(3.6);
    // The runner covers 0.07 m in a frame, and is 3.2 m further on in the present than in the past.
    EXPECT_LT(longest_step_drawn(match, 0, match.client(1).id(), 7), 0.16F);
    EXPECT_GT(match.client(0).stats().bytes.neighbours, 0U);
    EXPECT_GT(match.true_player(1)->position.x, 45);
}

TEST(Neighbours, OneWhoWarpsOutOfReachIsNeverSeenToComeBack) {
    MapText map = open_floor().point_entity("info_teleport_destination", {80, 0, 0}, {{"targetname", "far"}});
    map.entity("trigger_teleport", {{"target", "far"}}, testing::box_brush({8, -1, 0}, {9, 1, 3}));
    VirtualMatch match(match_on(map));
    match.add_client({.link = link_of(150), .at = Vec3{0, 5, 0}});
    match.add_client({.controller = scripted("200\n50 forward"), .link = link_of(150), .at = Vec3{}});
    match.run_for(3);
    bool has_gone = false;
    film(match, 0, 3, [&](const WorldView& view) {
        const bool is_far = find_by_id(view.entities, match.client(1).id())->position.x > 40;
        ASSERT_GE(is_far, has_gone);
        has_gone = is_far;
    });
    EXPECT_TRUE(has_gone);
}

TEST(Neighbours, AreSimulatedByAClientThatReadsThreeSnapshotsAtATime) {
    for (int phase = 0; phase < 3; ++phase) {
        VirtualMatch match(match_on(open_floor()));
        match.add_client({.link = link_of(150), .at = Vec3{0, 5, 0}});
        match.add_client({.controller = scripted("999 forward"), .at = Vec3{-70, 0, 0}});
        match.run_for(2 + phase / 60.0);
        while (match.true_player(1)->position.x < 10) {
            match.stall_client(0, 0.049);
            match.run_for(0.05);
        }
        const WorldView view = view_of(match, 0);
        EXPECT_GT(find_by_id(view.entities, match.client(1).id())->position.x,
                  match.true_player(1)->position.x - 0.5F)
            << "it is drawn in the past, in phase " << phase;
    }
}

TEST(Neighbours, OneWhoTurnsBackEasesAndNeverSnaps) {
    VirtualMatch match(match_on(open_floor()));
    match.add_client({.link = link_of(150), .at = Vec3{0, 5, 0}});
    match.add_client({.controller = scripted("20 forward\n20 back", 99), .link = link_of(150), .at = Vec3{}});
    match.run_for(2);
    // Each turn is learned 10 ticks late, by when the guess is 3 m out.
    EXPECT_LT(longest_step_drawn(match, 0, match.client(1).id(), 4), 0.4F);
}

TEST(Neighbours, ACrateThatOneKicksEasesToo) {
    VirtualMatch match(match_on(open_floor().point_entity("item_crate", {1.8F, 0, 0.5F})));
    match.add_client({.link = link_of(300), .at = Vec3{0, 5, 0}});
    match.add_client({.controller = scripted("200\n1 b"), .link = link_of(300), .at = Vec3{}});
    match.run_for(3);
    EXPECT_LT(longest_step_drawn(match, 0, first_map_crate_id, 4), 0.25F);
    EXPECT_GT(match.server().simulation().state().crates.at(0).position.x, 4);
}

TEST(Neighbours, TheirSplashesAndBlowsNeedNoCorrectionEvenOnALossyLink) {
    VirtualMatch match(match_on(yard()));
    match.add_client({.link = link_of(80, 0, 0.02), .at = Vec3{14, 0, -2}});
    match.add_client({.controller = scripted("150\n" + std::string("30 jump\n40\n1 x\n29"), 5),
                      .link = link_of(80),
                      .at = Vec3{12.5F, 0, -2}});
    match.run_for(20);
    EXPECT_FALSE(match.server().simulation().water().is_still());
    EXPECT_LT(match.true_player(0)->fighter.health, 100);
    EXPECT_EQ(match.client(0).stats().corrections, 0);
}

/// A slab that waits 4 s, and then rises 20 m in 5 s.
MapText with_lift() {
    MapText map = open_floor();
    map.entity("func_train", {{"target", "a"}, {"speed", "128"}}, testing::box_brush({-3, -3, 0}, {3, 3, 1}));
    map.point_entity("path_corner", {-3, -3, 0}, {{"targetname", "a"}, {"target", "b"}, {"wait", "4"}});
    return map.point_entity("path_corner", {-3, -3, 20}, {{"targetname", "b"}, {"target", "a"}, {"wait", "99"}});
}

TEST(Neighbours, OneOnALiftIsDrawnOnItWhetherOrNotTheViewerSharesIt) {
    for (const Vec3 viewer : {Vec3{-2, 0, 1}, Vec3{-15, 0, 0}}) {
        VirtualMatch match(match_on(with_lift()));
        match.add_client({.link = link_of(150), .at = viewer});
        match.add_client({.link = link_of(150), .at = Vec3{2, 0, 1}});
        match.run_for(5);
        film(match, 0, 3, [&](const WorldView& view) {
            ASSERT_EQ(view.device_delays.at(0), 0);
            const Vec3 lift = device_offset(view.map->level.devices[0], view.devices[0], view.rules->tuning,
                                            view.tick, view.fraction);
            ASSERT_NEAR(find_by_id(view.entities, match.client(1).id())->position.z, lift.z + 1, 0.01);
        });
        EXPECT_GT(match.true_player(1)->position.z, 15);
    }
}

TEST(Neighbours, StandingOnOneOnARisingLiftNeedsNoCorrection) {
    VirtualMatch match(match_on(with_lift()));
    match.add_client({.link = link_of(100), .at = Vec3{0, 0, 1}});
    match.add_client({.link = link_of(100), .at = Vec3{0, 0, 3.5F}, .join_at = 0.5});
    match.run_for(10);
    EXPECT_GT(match.true_player(1)->position.z, 23);
    EXPECT_EQ(match.client(0).stats().corrections, 0);
    EXPECT_EQ(match.client(1).stats().corrections, 0);
}

TEST(Neighbours, HealthAndKnockoutsAreShownOnlyOnceConfirmed) {
    VirtualMatch match({load_game_map("pier"), load_rules({.overrides = {"game.plane=true", "fight.health=20"}})});
    for (int client = 0; client < 2; ++client) {
        match.add_client(
            {.controller = make_brain("fight", 1, client), .link = link_of(150), .options = {.input_delay = 0}});
    }
    ASSERT_TRUE(match.run_until_playing());
    std::map<EntityId, Entity> last;
    std::int64_t knockouts = 0;
    std::int64_t knockouts_shown = 0;
    int withdrawals = 0;
    match.run_for(120, [&] {
        const std::vector<Event>& events = match.server().simulation().output().events;
        knockouts += std::ranges::count(events, EventKind::knockout, &Event::kind);
        for (const ShownEvent& shown : match.client(0).take_shown_events()) {
            knockouts_shown += shown.event.kind == EventKind::knockout ? 1 : 0;
            withdrawals += shown.is_withdrawn ? 1 : 0;
        }
        ASSERT_LE(knockouts_shown, knockouts);
        for (const Entity& body : view_of(match, 0).entities) {
            const Entity before = std::exchange(last.try_emplace(body.id, body).first->second, body);
            ASSERT_TRUE(body.health <= before.health || body.health == 20) << "a health bar sprang back";
        }
    });
    EXPECT_GT(knockouts_shown, 5);
    EXPECT_GT(withdrawals, 0) << "so there were wrong guesses to hide";
}

TEST(Neighbours, TheEndOfACountdownIsForeseen) {
    MatchSetup setup = match_on(open_floor().spawn({0, 9, 0}));
    setup.mode = make_mode("brawl");
    VirtualMatch match(std::move(setup));
    for (int client = 0; client < 2; ++client) {
        match.add_client({.controller = scripted("999 forward"), .link = link_of(150)});
    }
    match.run_for(5);
    EXPECT_GT(match.true_player(0)->position.x, 5);
    EXPECT_EQ(match.client(0).stats().corrections, 0);
}

TEST(Strangers, NoHitIsShownThroughAWallOrOnAFrozenPlayer) {
    enum class Shield : std::uint8_t { none, wall, freeze };
    for (const int neighbours : {0, 1}) {
        for (const Shield shield : {Shield::none, Shield::wall, Shield::freeze}) {
            const MapText map =
                shield == Shield::wall ? open_floor().box({0.7F, -4, 0}, {0.825F, 4, 4}) : open_floor();
            VirtualMatch match(match_on(map), {.neighbours = neighbours});
            match.add_client({.controller = scripted("180\n1 y"), .link = link_of(100), .at = Vec3{}});
            match.add_client({.at = Vec3{1.5F, 0, 0}});
            match.run_for(1);
            if (shield == Shield::freeze) {
                match.server().queue({CommandKind::freeze, match.client(1).id()});
            }
            match.run_for(4);
            const int hits = shield == Shield::none ? 1 : 0;
            EXPECT_EQ(std::ranges::count(match.client(0).take_events(), EventKind::hit, &Event::kind), hits);
            EXPECT_EQ(match.true_player(1)->fighter.health < 100, hits == 1);
        }
    }
}

TEST(InputDelay, ShowsEachPressThatManyTicksLaterAndCostsNoStateOnTheWire) {
    for (const int delay : {0, 3, max_input_delay}) {
        VirtualMatch match(match_on(yard()));
        match.add_client({.controller = restless(), .link = link_of(80), .options = {.input_delay = delay}});
        match.run_for(3);
        const ClientStats& stats = match.client(0).stats();
        const std::uint64_t state_bytes = stats.bytes.own_state;
        match.run_for(6, [&] { ASSERT_EQ(stats.predicted_tick - stats.present_tick, delay); });
        EXPECT_EQ(view_of(match, 0).tick + 1, stats.present_tick);
        EXPECT_EQ(stats.corrections, 0);
        EXPECT_EQ(stats.bytes.own_state, state_bytes);
    }
}

TEST(InputDelay, AChangeDriftsWithoutASkip) {
    VirtualMatch match(match_on(open_floor()));
    match.add_client({.controller = scripted("999 forward"), .link = link_of(80), .at = Vec3{-90, 0, 0}});
    match.run_for(2);
    for (const int delay : {6, 0}) {
        match.client(0).set_input_delay(delay);
        EXPECT_LT(longest_step_drawn(match, 0, match.client(0).id(), 3), 0.08F);
        EXPECT_EQ(match.client(0).stats().input_delay_ticks, delay);
    }
}

TEST(InputDelay, AutoFollowsTheLinkInA2dFightAndIsNoneElsewhere) {
    const auto delay_with = [](const char* plane, int players, double latency_ms) {
        VirtualMatch match(match_on(open_floor(), {std::string("game.plane=") + plane}));
        for (int client = 0; client < players; ++client) {
            match.add_client({.link = link_of(latency_ms), .at = Vec3{4 * static_cast<float>(client), 0, 0}});
        }
        match.run_for(6);
        return match.client(0).stats().input_delay_ticks;
    };
    EXPECT_EQ(delay_with("true", 2, 1), 1);
    EXPECT_EQ(delay_with("true", 2, 80), 3);
    EXPECT_EQ(delay_with("true", 2, 300), 4);
    EXPECT_EQ(delay_with("true", 1, 80), 0);
    EXPECT_EQ(delay_with("false", 2, 80), 0);
}

TEST(Causes, ADifferenceThatNothingExplainsIsADesyncWhoeverStandsBy) {
    for (const int neighbours : {0, 1}) {
        lab::Witness witness;
        const auto listen = [&](const TickCauses& causes) { witness.before_tick(causes); };
        VirtualMatch match(match_on(open_floor()), {.neighbours = neighbours, .before_tick = listen});
        match.add_client({.at = Vec3{}});
        match.add_client({.at = Vec3{0, 4, 0}});
        match.run_for(4);
        const Simulation& server = match.server().simulation();
        State predicted = server.state();
        predicted.players.resize(1 + neighbours);
        ++predicted.players[0].stride;
        EXPECT_EQ(witness.find_cause({.player = 0, .ticks = {{&predicted, {}, &server.rules()}}}),
                  MismatchCause::different_rules);
    }
}

TEST(SyncTest, NamesTheTickAndFieldThatARewindChanges) {
    VirtualMatch match(match_on(yard()));
    match.add_client({.link = link_of(100), .at = Vec3{15, 0, -2}, .options = {.tests_sync = true}});
    match.run_for(3);
    const ClientStats& stats = match.client(0).stats();
    ASSERT_FALSE(stats.sync_failure);
    // Disturb the water, to imitate state that a rewind fails to restore.
    const Tick tick = match.client(0).confirmed_water_tick();
    match.client(0).confirmed_water()->advance(
        load_rules({}).tuning, tick, std::array{Splash{.x = 64, .y = 64, .velocity = -900, .radius = 16}});
    match.run_for(0.1);
    EXPECT_LE(std::abs(stats.sync_failure.value().tick - (tick + 1)), 1);
    EXPECT_EQ(stats.sync_failure->field, "water");
}

}  // namespace
}  // namespace breakwater
