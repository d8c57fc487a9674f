// What mappers build with, played at 150 ms.
#include "shared/sim/devices/device_motion.h"
#include "shared/sim/fields.h"
#include "tests/netcode/core/fixtures.h"

namespace breakwater {
namespace {

using testing::box_brush;

/// A run along +X, on which each thing opens the way to the next.
MapText obstacle_course() {
    const auto across = [](float x, float depth, float height, std::string_view texture = "stone") {
        return box_brush({x, -4, 0}, {x + depth, 4, height}, texture);
    };
    MapText map = MapText().floor().spawn({-9, 20, 0}).box({2, -4, 0}, {6, 4, 0.03125F}, "slick");
    map.entity("trigger_once", {{"target", "count"}}, across(3, 1, 2));
    map.entity("trigger_once", {{"target", "count"}}, across(6, 1, 2));
    map.entity("trigger_counter", {{"targetname", "count"}, {"killtarget", "bars"}});
    map.entity("func_wall", {{"targetname", "bars"}}, across(10, 1, 6));
    map.entity("func_door", {{"health", "1"}, {"spawnflags", "32"}, {"angle", "-1"}, {"speed", "400"}},
               across(14, 1, 4));
    map.brush(across(20, 0.125F, 6, "ladder")).brush(across(20.125F, 4, 6));
    map.water({24.125F, -9, 0}, {60, 9, 5});
    return map.entity("func_current", {}, across(24.125F, 12, 5));
}

TEST(RealMaps, ALonePlayerIsExactAndALatecomerSeesWhatTheyLeft) {
    VirtualMatch match(match_on(obstacle_course()));
    match.add_client({.controller = scripted("150\n90 forward\n20\n1 x\n50\n200 forward pitch=30"),
                      .link = link_of(150),
                      .at = Vec3{}});
    match.run_for(16);
    EXPECT_GT(match.true_player(0)->position.x, 36);
    EXPECT_EQ(match.client(0).stats().corrections, 0);
    EXPECT_TRUE(match.is_exact(0));

    match.add_client({.link = link_of(150)});
    ASSERT_TRUE(match.run_until_playing());
    const WorldView view = view_of(match, 1);
    EXPECT_TRUE(
        std::ranges::equal(view.devices, match.server().simulation().state().devices, identical<DeviceState>));
    EXPECT_EQ(view.devices.at(2).phase, DevicePhase::waiting);
    EXPECT_TRUE(is_removed(view.devices.at(4)));
}

TEST(RealMaps, ACrateThatIsPushedOnToAPadOrIntoATeleporterCostsNoCorrection) {
    for (const char* kind : {"trigger_push", "trigger_teleport"}) {
        MapText map = MapText().floor().spawn({}).point_entity("item_crate", {2, 0, 0.5F});
        map.point_entity("info_notnull", {12, 6, 5}, {{"targetname", "there"}});
        VirtualMatch match(match_on(map.entity(kind, {{"target", "there"}}, box_brush({5, -1, 0}, {6, 1, 1}))));
        match.add_client({.controller = scripted("150\n60 forward"), .link = link_of(150)});
        match.run_for(9);
        EXPECT_GT(match.server().simulation().state().crates.at(0).position.x, 11) << kind;
        EXPECT_EQ(match.client(0).stats().corrections, 0) << kind;
    }
}

}  // namespace
}  // namespace breakwater
