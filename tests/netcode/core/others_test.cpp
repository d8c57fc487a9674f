#include <map>

#include "tests/netcode/core/drawing_error.h"
#include "tests/netcode/core/fixtures.h"
#include "tests/support/paths.h"

namespace breakwater {
namespace {

using lab::DrawingError;

/// The budgets are what Quake 3 sends on the walled map, and half of what it sends on an open one.
void expect_sixty_four_drawn_well(const std::string& map, const std::string& preset,
                                  std::uint64_t bytes_per_second) {
    VirtualMatch match(MatchSetup{load_game_map(map), load_rules({.preset = preset})}, all_strangers);
    for (int i = 0; i < 64; ++i) {
        match.add_client({.controller = make_brain("load", 1, i), .options = {.simulate = i < 2}});
    }
    match.run_for(3);
    const std::uint64_t bytes_before = match.server_transport().traffic().bytes_sent;
    const DrawingError error = measure_drawing_error(match, {0, 1}, 64, 6);
    const std::uint64_t bytes = (match.server_transport().traffic().bytes_sent - bytes_before) / 6 / 64;
    EXPECT_EQ(error.undrawn, 0);
    EXPECT_LT(error.p99_share_of_tolerance, 1);
    EXPECT_LE(error.most_ticks_behind, 4);
    EXPECT_LT(bytes, bytes_per_second);
    std::cout << "p99 error " << error.p99_share_of_tolerance << " of the tolerance, " << error.most_ticks_behind
              << " ticks behind, " << bytes << " B/s down\n";
}

TEST(Others, SixtyFourInTheOpenAreDrawnCloseToTheTruthForFewBytes) {
    expect_sixty_four_drawn_well("harbour", "arena", 33000);
}

TEST(Others, SixtyFourAmongWallsAreToo) {
    const std::string map = testing::sample_path("maps/oa_dm2.map");
    if (map.empty()) {
        GTEST_SKIP() << "the sample maps are absent";
    }
    expect_sixty_four_drawn_well(map, "quake", 20000);
}

TEST(Others, ATeleportIsNeverDrawnInBetween) {
    VirtualMatch match(match_on(yard()));
    match.add_client({.link = link_of(100, 20, 0.1), .at = Vec3{0, 8, 0}});
    match.add_client({.at = Vec3{0, 0, 0}});
    match.run_for(3);
    const EntityId id = match.client(1).id();
    int far_frames = 0;
    for (int hop = 1; hop <= 10; ++hop) {
        match.server().queue({CommandKind::place, id, {static_cast<float>(hop % 2) * 2, 0, 0}});
        match.run_for(0.5, [&] {
            const WorldView view = view_of(match, 0);
            const float x = find_by_id(view.entities, id)->position.x;
            EXPECT_TRUE(x == 0 || x == 2) << x;
            far_frames += x == 2 ? 1 : 0;
        });
    }
    EXPECT_GT(far_frames, 100);
}

TEST(Others, NorIsARespawnEvenAcrossTheWrapOfItsCount) {
    VirtualMatch match(match_on(MapText().floor().spawn({0, 0, 0})));
    match.add_client({.link = link_of(100), .at = Vec3{0, 8, 0}});
    match.add_client({.options = {.simulate = false}});
    match.run_for(3);
    const EntityId id = match.client(1).id();
    int far_frames = 0;
    for (int hop = 1; hop <= 300; ++hop) {
        match.server().queue({hop % 2 == 0 ? CommandKind::respawn : CommandKind::place, id, {2, 0, 0}});
        match.run_for(0.1, [&] {
            const WorldView view = view_of(match, 0);
            const float x = find_by_id(view.entities, id)->position.x;
            EXPECT_TRUE(x == 0 || x == 2) << x;
            far_frames += x == 2 ? 1 : 0;
        });
    }
    EXPECT_NEAR(far_frames, 900, 150);
}

TEST(Others, AChangeOfGuardAloneIsDrawnOnItsTick) {
    VirtualMatch match(match_on(MapText().floor().spawn({0, 0, 0})));
    match.add_client({.at = Vec3{0, 50, 0}});
    match.add_client({.controller = scripted("5 back\n5", 99), .at = Vec3{0, 0, 0}});
    match.run_for(0.5);
    const EntityId id = match.client(1).id();
    match.server().queue({CommandKind::freeze, id});
    std::map<Tick, bool> was_guarding;
    const auto note = [&] {
        was_guarding[match.server().simulation().state().tick] = entity_of(*match.true_player(1)).guarding;
    };
    match.run_for(2, note);
    int guarded_frames = 0;
    match.run_for(2, [&] {
        note();
        const WorldView view = view_of(match, 0);
        const bool drawn = find_by_id(view.entities, id)->guarding;
        EXPECT_EQ(drawn, was_guarding.at(static_cast<Tick>(match.client(0).drawn_tick(match.client_time(0)))));
        guarded_frames += drawn ? 1 : 0;
    });
    EXPECT_NEAR(guarded_frames, 60, 5);
}

TEST(Others, OneAtRestCostsNothingAndIsSeenWhenItMovesLongAfter) {
    VirtualMatch match(match_on(yard(), {"server.tick_rate=128"}), all_strangers);
    match.add_client({.link = link_of(50), .at = Vec3{0, 8, 0}});
    match.add_client(
        {.controller = scripted("34000\n60 back"), .at = Vec3{0, 0, 0}, .options = {.simulate = false}});
    match.run_for(3);
    const std::uint64_t settled_bytes = match.client(0).stats().bytes.entities;
    match.run_for(260);
    EXPECT_EQ(match.client(0).stats().bytes.entities, settled_bytes);

    match.run_for(6);
    const WorldView view = view_of(match, 0);
    EXPECT_LT(match.true_player(1)->position.x, -5);
    EXPECT_EQ(find_by_id(view.entities, match.client(1).id())->position,
              rounded_to_wire(match.true_player(1)->position));
}

TEST(Others, AThousandAreAllKnownAndTheNearestAreDrawnCloseToTheTruth) {
    VirtualMatch match(MatchSetup{load_game_map("ocean"), load_rules({})}, {.max_players = max_players});
    const std::vector<int> viewers{0, 1, 2, 3};
    for (int i = 0; i < max_players; ++i) {
        match.add_client(
            {.controller = make_brain("load", 1, i), .options = {.simulate = i < std::ssize(viewers)}});
    }
    const std::vector<PlayerState>& players = match.server().simulation().state().players;
    ASSERT_TRUE(match.run_until([&] { return players.size() > 1000; }, 5));
    const std::size_t count_before = players.size();
    match.run_until([] { return true; }, 1);
    EXPECT_LE(players.size() - count_before, 4) << "each start is costly, so they take turns";
    ASSERT_TRUE(match.run_until_playing(5));
    // Distant players are sent in turn, so allow time for the last who joined to reach every client.
    match.run_for(1);
    for (int i = 0; i < max_players; ++i) {
        ASSERT_EQ(match.client(i).roster().size(), max_players) << i;
    }
    const std::uint64_t bytes_before = match.transport(0).traffic().bytes_received;
    const std::int64_t snapshots_before = match.client(0).stats().snapshots;
    const DrawingError error = measure_drawing_error(match, viewers, 24, 2);
    EXPECT_EQ(error.undrawn, 0);
    EXPECT_LT(error.p99_share_of_tolerance, 1);
    EXPECT_LE(error.most_ticks_behind, 4);
    EXPECT_GT(std::ranges::count(players, Medium::water, &PlayerState::medium), max_players / 5);
    EXPECT_LT(error.worst_metres, 0.5);
    EXPECT_LT(error.p99_share_of_distance, 0.05);
    EXPECT_GE(match.client(0).stats().snapshots - snapshots_before, 119);
    EXPECT_LT(match.transport(0).traffic().bytes_received - bytes_before, 120 * 1200);
    std::cout << "the nearest: p99 error " << error.p99_share_of_tolerance << " of the tolerance, at worst "
              << error.worst_metres << " m; all: p99 error " << error.p99_share_of_distance << " of the distance\n";
}

}  // namespace
}  // namespace breakwater
