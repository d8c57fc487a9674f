#include "tests/netcode/core/fixtures.h"

namespace breakwater {
namespace {

using testing::box_brush;

/// Plays a script at 150 ms, once joining is over, and expects no correction. Returns the bounds of the player's
/// path.
Box ride(const MapText& map, Vec3 start, const std::string& script) {
    VirtualMatch match(match_on(map));
    match.add_client({.controller = scripted("150\n" + script), .link = link_of(150), .at = start});
    Box path{start, start};
    match.run_for(16, [&] {
        if (const PlayerState* player = match.true_player(0)) {
            path = path.joined({player->position, player->position});
        }
    });
    EXPECT_EQ(match.client(0).stats().corrections, 0);
    EXPECT_TRUE(match.is_exact(0));
    return path;
}

/// A slab that waits 4 s, then shuttles 20 m along X.
MapText with_ferry(MapText map) {
    map.entity("func_train", {{"target", "a"}, {"speed", "160"}}, box_brush({-2, -2, 0}, {2, 2, 1}));
    map.point_entity("path_corner", {-2, -2, 0}, {{"targetname", "a"}, {"target", "b"}, {"wait", "4"}});
    return map.point_entity("path_corner", {18, -2, 0}, {{"targetname", "b"}, {"target", "a"}});
}

TEST(MovingWorld, APlatform) {
    const MapText map = MapText().floor().entity("func_plat", {}, box_brush({-2, -2, 0}, {2, 2, 4}));
    EXPECT_GT(ride(map, {-4, 0, 0}, "14 forward\n200\n30 forward").high.z, 3.9F);
}

TEST(MovingWorld, ATrain) {
    EXPECT_GT(ride(with_ferry(MapText().floor()), {0, 0, 1}, "200\n60 jump").high.x, 19);
}

TEST(MovingWorld, ATrainThatCarriesItsRiderIntoAWall) {
    EXPECT_NEAR(ride(with_ferry(MapText().floor().box({8, -9, 1.1F}, {9, 9, 9})), {0, 0, 1}, "1").high.x, 7.5,
                0.01);
}

TEST(MovingWorld, ARail) {
    MapText map = MapText().floor().entity("func_rail", {{"target", "a"}, {"speed", "320"}});
    map.point_entity("path_corner", {0, 0, 1}, {{"targetname", "a"}, {"target", "b"}});
    map.point_entity("path_corner", {20, 0, 1}, {{"targetname", "b"}, {"target", "c"}});
    map.point_entity("path_corner", {20, 20, 1}, {{"targetname", "c"}});
    EXPECT_GT(ride(map, {0, 1, 0}, "1 use\n190 turn=1\n1 jump").high.y, 12);
}

TEST(MovingWorld, AJumpPad) {
    MapText map = MapText().floor().point_entity("target_position", {15, 0, 9}, {{"targetname", "apex"}});
    map.entity("trigger_push", {{"target", "apex"}}, box_brush({4, -1, 0}, {6, 1, 0.25F}));
    EXPECT_GT(ride(map, {0, 0, 0}, "20 forward").high.z, 8);
}

TEST(MovingWorld, ATeleporter) {
    MapText map =
        MapText().floor().entity("trigger_teleport", {{"target", "exit"}}, box_brush({8, -5, 0}, {9, 5, 5}));
    map.point_entity("info_teleport_destination", {-20, 30, 0}, {{"targetname", "exit"}, {"angle", "90"}});
    EXPECT_GT(ride(map, {0, 0, 0}, "60 forward").high.y, 30);
}

TEST(MovingWorld, MoreDoorsAtOnceThanASnapshotHolds) {
    MapText map = MapText().floor().entity("trigger_once", {{"target", "doors"}}, box_brush({2, -1, 0}, {3, 1, 2}));
    // The door in the player's way is listed last, so news of it is sent last.
    for (int door = 39; door >= 0; --door) {
        const auto y = static_cast<float>(door * 2);
        map.entity("func_door", {{"targetname", "doors"}, {"angle", "-1"}, {"speed", "800"}, {"wait", "-1"}},
                   box_brush({7, y - 0.75F, 0}, {7.5F, y + 0.75F, 4}));
    }
    EXPECT_GT(ride(map, {0, 0, 0}, "60 forward").high.x, 14);
}

TEST(MovingWorld, ATide) {
    const MapText map = MapText().floor().entity("func_water", {{"tide", "80"}, {"period", "20"}},
                                                 box_brush({-8, -8, -3}, {8, 8, 0.5F}, "*water"));
    EXPECT_GT(ride(map, {0, 0, 0}, "1").high.z, 1.2F);
}

/// Two players run at each other, back off, and do it again, 20 times.
void run_head_on(VirtualMatch& match) {
    const std::string bout = "40 forward\n20\n25 back\n35";
    match.add_client({.controller = scripted(bout + " yaw=0", 21), .link = link_of(150), .at = Vec3{-14, -25, 0}});
    match.add_client(
        {.controller = scripted("1 yaw=180\n" + bout, 21), .link = link_of(150), .at = Vec3{-2, -25, 0}});
    match.run_for(44);
}

TEST(MovingWorld, BumpingIntoANeighbourCostsNoCorrection) {
    VirtualMatch match(match_on(yard()));
    run_head_on(match);
    EXPECT_EQ(match.client(0).stats().corrections, 0);
}

TEST(MovingWorld, BumpingIntoAStrangerCostsAFewSmallCorrectionsAndThenNone) {
    VirtualMatch match(match_on(yard()), all_strangers);
    run_head_on(match);
    const ClientStats& stats = match.client(0).stats();
    std::cout << stats.corrections << " corrections in 20 head-on meetings, the largest " << stats.max_correction_m
              << " m\n";
    EXPECT_GT(stats.corrections, 0);
    EXPECT_LT(stats.corrections, 20 * 3);
    EXPECT_LT(stats.max_correction_m, 0.6F) << "two ticks of running";
    EXPECT_EQ(inexact_ticks(match, 0, 1), 0);
}

}  // namespace
}  // namespace breakwater
