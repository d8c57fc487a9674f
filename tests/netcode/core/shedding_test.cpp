// What players see of a server that sends fewer snapshots in order to keep up.
#include "tests/netcode/core/drawing_error.h"
#include "tests/netcode/core/fixtures.h"

namespace breakwater {
namespace {

TEST(ShedSnapshots, ThoseWithNobodyNearLoseThemFirst) {
    VirtualMatch match(match_on(yard()));
    for (const Vec3 place : {Vec3{0, 0, 0}, Vec3{0, 3, 0}, Vec3{-35, -35, 0}}) {
        match.add_client({.at = place});
    }
    match.run_for(2);
    match.server().set_snapshot_pace({.alone = 3, .in_company = 1});
    const auto snapshots_of = [&](int client) { return match.client(client).stats().snapshots; };
    const std::array before{snapshots_of(0), snapshots_of(2)};
    match.run_for(1);
    EXPECT_THAT(snapshots_of(0) - before[0], ::testing::AllOf(::testing::Ge(59), ::testing::Le(61)));
    EXPECT_THAT(snapshots_of(2) - before[1], ::testing::AllOf(::testing::Ge(19), ::testing::Le(21)));
    EXPECT_THAT(match.server().counters().shed_snapshots, ::testing::AllOf(::testing::Ge(39), ::testing::Le(41)));
}

TEST(ShedSnapshots, AtTheSlowestPaceALonePlayerInWavesIsStillExact) {
    VirtualMatch match(match_on(yard()));
    match.server().set_snapshot_pace(snapshot_paces.back());
    match.add_client({.controller = restless(), .link = link_of(80)});
    match.run_for(20);
    EXPECT_GT(match.client(0).stats().bytes.water, match.client(0).stats().snapshots * sizeof(std::uint32_t));
    EXPECT_EQ(match.client(0).stats().corrections, 0);
    EXPECT_EQ(match.client(0).stats().water_resyncs, 0);
}

lab::DrawingError drawing_error_at(SnapshotPace pace) {
    VirtualMatch match(MatchSetup{load_game_map("harbour"), load_rules({})}, all_strangers);
    for (int i = 0; i < 16; ++i) {
        match.add_client({.controller = make_brain("load", 1, i), .options = {.simulate = i == 0}});
    }
    match.server().set_snapshot_pace(pace);
    match.run_for(3);
    const lab::DrawingError error = measure_drawing_error(match, {0}, 16, 5);
    std::cout << "p99 error " << error.p99_share_of_tolerance << " of the tolerance\n";
    return error;
}

TEST(ShedSnapshots, NoSampleThatFellDueIsSkipped) {
    const lab::DrawingError error = drawing_error_at({3, 3});
    EXPECT_EQ(error.undrawn, 0);
    EXPECT_LT(error.p99_share_of_tolerance, 1);
}

TEST(ShedSnapshots, AtTheSlowestPaceEveryoneIsDrawnWithinTwiceTheTolerance) {
    const lab::DrawingError error = drawing_error_at(snapshot_paces.back());
    EXPECT_EQ(error.undrawn, 0);
    EXPECT_LT(error.p99_share_of_tolerance, 2);
}

}  // namespace
}  // namespace breakwater
