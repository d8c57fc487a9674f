#include "tests/shared/world/helpers.h"

namespace breakwater::testing {
namespace {

/// 2 x 1 x 4 m, from `x`.
std::string slab(float x = 0) {
    return box_brush({x, 0, 0}, {x + 2, 1, 4});
}

MapText quake3_yard() {
    return yard().box({50, 50, 0}, {51, 51, 1}, "common/caulk");
}

/// Adds path_corners along X, named p0, p1 and so on. The last one targets `after_last`.
MapText with_corners(MapText map, const std::vector<float>& places, const std::string& after_last) {
    for (std::size_t i = 0; i < places.size(); ++i) {
        const std::string next = i + 1 < places.size() ? "p" + std::to_string(i + 1) : after_last;
        map.point_entity("path_corner", {places[i], 0, 0},
                         {{"targetname", "p" + std::to_string(i)}, {"target", next}});
    }
    return map;
}

TEST(Devices, ADoorTakesItsGamesDefaults) {
    const Device first = load(yard().entity("func_door", {{"angle", "-1"}}, slab())).devices.at(0);
    EXPECT_TRUE(near(first.travel, {0, 0, 3.75F}));
    EXPECT_EQ(first.speed, 3.125F);
    EXPECT_EQ(first.wait, 3);
    EXPECT_TRUE(first.opens_on_approach);
    EXPECT_EQ(first.reach, (Box{{-1.875F, -1.875F, -0.25F}, {3.875F, 2.875F, 7.75F}}));

    const Device third =
        load(quake3_yard().entity("func_door", {{"angles", "0 180 0"}, {"spawnflags", "1"}}, slab())).devices.at(0);
    EXPECT_TRUE(near(third.rest, {-1.75F, 0, 0}));
    EXPECT_TRUE(near(third.travel, {1.75F, 0, 0}));
    EXPECT_EQ(third.speed, 12.5F);
    EXPECT_EQ(third.approach, (Box{{0, -3.75F, 0}, {2, 4.75F, 4}}));
}

TEST(Devices, APlatformRestsBelowWhereItIsDrawn) {
    const Device lift = load(yard().entity("func_plat", {{"height", "96"}}, slab())).devices.at(0);
    EXPECT_TRUE(near(lift.rest, {0, 0, -3}));
    EXPECT_TRUE(near(lift.travel, {0, 0, 3}));
    EXPECT_TRUE(lift.approach.overlaps(body_at({1, 0.5F, 1})));
    EXPECT_TRUE(lift.approach.overlaps(body_at({1, 0.5F, 4})));
    EXPECT_FALSE(lift.approach.overlaps(body_at({-0.4F, 0.5F, 1})));
}

TEST(Devices, DoorsThatTouchOpenTogether) {
    const Level level = load(yard()
                                 .entity("func_door", {}, slab(0))
                                 .entity("func_door", {{"targetname", "Gate"}}, slab(2))
                                 .entity("func_door", {{"spawnflags", "4"}}, slab(4))
                                 .entity("func_button", {{"target", "gate"}}, slab(20)));
    EXPECT_THAT(level.devices[0].linked, ElementsAre(1));
    EXPECT_THAT(level.devices[2].linked, IsEmpty());
    EXPECT_THAT(level.devices[3].targets, ElementsAre(1));
    EXPECT_FALSE(level.devices[0].opens_on_approach);
    EXPECT_TRUE(level.devices[2].opens_on_approach);
}

TEST(Devices, WhatNothingCanFireDoesNotWait) {
    for (const std::string cause : {"monster_ogre", "trigger_multiple"}) {
        const Level level = load(yard()
                                     .entity("func_door", {{"targetname", "b"}}, slab(0))
                                     .entity("func_plat", {{"targetname", "b"}}, slab(10))
                                     .entity("trigger_relay", {{"targetname", "a"}, {"target", "b"}})
                                     .entity(cause, {{"target", "a"}}, slab(20)));
        EXPECT_EQ(level.devices[0].opens_on_approach, cause == "monster_ogre");
        EXPECT_EQ(level.devices[1].starts_off, cause == "trigger_multiple");
    }
}

TEST(Devices, ARelayCanFireAgain) {
    const Level level = load(yard().entity("trigger_relay", {{"delay", "2"}}).entity("trigger_once", {}, slab()));
    EXPECT_EQ(level.devices[0].wait, 0);
    EXPECT_EQ(level.devices[0].delay, 2);
    EXPECT_EQ(level.devices[1].wait, wait_forever);
}

TEST(Devices, TriggersThatFireEachOtherAreCutApart) {
    const Level level = load(yard()
                                 .entity("trigger_multiple", {{"targetname", "a"}, {"target", "b"}}, slab())
                                 .entity("trigger_relay", {{"targetname", "b"}, {"target", "a"}}));
    EXPECT_THAT(level.devices[0].targets, ElementsAre(1));
    EXPECT_THAT(level.devices[1].targets, IsEmpty());
    EXPECT_THAT(texts_of(level.warnings), ElementsAre(HasSubstr("the loop is cut here")));
}

TEST(Devices, ATrainPutsItsCornerOrItsOriginOnThePath) {
    const Device first =
        load(with_corners(yard(), {10, 20, 30}, "p1").entity("func_train", {{"target", "p0"}}, slab(4)))
            .devices.at(0);
    ASSERT_EQ(first.path.points.size(), 3);
    EXPECT_EQ(first.path.loop_to, 1);
    EXPECT_TRUE(near(first.path.points[0].position, {6, 0, 0}));
    EXPECT_EQ(first.reach, (Box{{10, 0, 0}, {32, 1, 4}}));

    const std::string with_origin = slab(4) + box_brush({4, -1, -1}, {6, 1, 1}, "common/origin");
    const Device third =
        load(with_corners(yard(), {10, 20}, "").entity("func_train", {{"target", "p0"}}, with_origin))
            .devices.at(0);
    EXPECT_EQ(third.brushes.size(), 1);
    EXPECT_EQ(third.path.loop_to, -1);
    EXPECT_TRUE(near(third.path.points[0].position, {5, 0, 0}));
}

TEST(Devices, CornersInOnePlaceBecomeOne) {
    const Level level = load(with_corners(yard(), {10, 20, 20, 10}, "p0").entity("func_rail", {{"target", "p0"}}));
    EXPECT_EQ(level.rails.at(0).path.points.size(), 2);
    EXPECT_EQ(level.rails[0].path.loop_to, 0);
    EXPECT_THAT(texts_of(level.warnings), ElementsAre(HasSubstr("same place"), HasSubstr("same place")));
    EXPECT_TRUE(load(with_corners(yard(), {10, 10}, "p0").entity("func_rail", {{"target", "p0"}})).rails.empty());
}

TEST(Devices, APushHasAVelocityOrAnApex) {
    EXPECT_TRUE(
        near(load(yard().entity("trigger_push", {{"angle", "-1"}}, slab())).devices.at(0).velocity, {0, 0, 62.5F}));
    const auto pad_to = [](float height) {
        return load(yard()
                        .entity("trigger_push", {{"target", "top"}}, slab())
                        .point_entity("target_position", {9, 0, height}, {{"targetname", "top"}}));
    };
    EXPECT_TRUE(pad_to(8).devices.at(0).has_apex);
    EXPECT_TRUE(near(pad_to(8).devices.at(0).destination, {9, 0, 8}));
    EXPECT_THAT(texts_of(pad_to(1).warnings), ElementsAre(HasSubstr("must be above its centre")));
}

TEST(Devices, ATeleporterExitsAsItsGameDoes) {
    const auto teleporter = [](MapText map, std::string_view exit, Vec3 place) {
        return load(map.entity("trigger_teleport", {{"target", "out"}}, slab())
                        .point_entity(exit, place, {{"targetname", "out"}, {"angle", "90"}}));
    };
    const Device first = teleporter(yard(), "info_teleport_destination", {9, 0, 0}).devices.at(0);
    EXPECT_TRUE(near(first.destination, {9, 0, 3.0F / 32}));
    EXPECT_TRUE(near(first.velocity, {0, 9.375F, 0}));
    const Device third = teleporter(quake3_yard(), "misc_teleporter_dest", {9, 0, 0.75F}).devices.at(0);
    EXPECT_TRUE(near(third.destination, {9, 0, 1.0F / 32}));
    EXPECT_EQ(third.yaw, quarter_turn);
    EXPECT_THAT(texts_of(teleporter(yard(), "info_teleport_destination", {1, 0, 0}).warnings),
                ElementsAre(HasSubstr("inside a teleporter")));
}

TEST(Devices, CheckpointsAreSortedAndDevicesFoundByPlace) {
    const Level level = load(yard()
                                 .entity("trigger_checkpoint", {{"order", "10"}}, slab(0))
                                 .entity("trigger_checkpoint", {{"order", "2"}}, slab(10))
                                 .entity("func_bobbing", {{"spawnflags", "1"}, {"height", "256"}}, slab(20)));
    EXPECT_THAT(level.checkpoints, ElementsAre(1, 0));
    std::array<std::uint16_t, 3> buffer{};
    const auto found = level.device_reaches.find_near(body_at({12, 0, 0}), buffer);
    EXPECT_THAT(std::vector(found.begin(), found.end()), ElementsAre(1, 2));
}

TEST(Devices, ThoseThatTheFirstReleaseLeftOutComeLast) {
    const Level level = load(yard()
                                 .entity("trigger_counter", {{"killtarget", "bars"}})
                                 .entity("func_wall", {{"targetname", "bars"}}, slab())
                                 .entity("trigger_once", {{"targetname", "bare"}})
                                 .entity("func_door", {}, slab(10))
                                 .entity("trigger_relay"));
    std::vector<DeviceKind> kinds;
    std::ranges::transform(level.devices, std::back_inserter(kinds), &Device::kind);
    using enum DeviceKind;
    EXPECT_THAT(kinds, ElementsAre(door, trigger, counter, wall, trigger));
    EXPECT_THAT(level.devices[2].removes, ElementsAre(3));
}

}  // namespace
}  // namespace breakwater::testing
