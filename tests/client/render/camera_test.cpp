#include <gtest/gtest.h>

#include "client/render/scene/camera_rig.h"
#include "client/render/scene/easing.h"
#include "shared/math/random.h"
#include "tests/client/render/test_maps.h"

namespace breakwater::render {
namespace {

using testing::map_of;
using testing::MapText;

/// Player 0 on a map, and the camera that follows them.
struct Filming {
    explicit Filming(const MapText& map, Vec3 feet = {}) : stage(map_of(map), {.preset = "classic"}) {
        stage.add_player(feet);
    }

    Shot next(float dt) {
        Frame frame = stage.advance(dt);
        frame.view = view;
        frame.partner = partner;
        return rig.update(frame, Moment(frame), dt);
    }

    Shot after(float seconds, float rate = 60) {
        Shot shot;
        for (long frame = 0; frame < std::lround(seconds * rate); ++frame) {
            shot = next(1 / rate);
        }
        return shot;
    }

    testing::Stage stage;
    CameraRig rig;
    View view = View::first;
    EntityId partner = no_entity;
};

Vec3 position_of(const Shot& shot) {
    return shot.viewpoint.camera.position;
}

float heading_of(Vec3 direction) {
    return std::atan2(direction.y, direction.x);
}

class CameraAtRate : public ::testing::TestWithParam<float> {};
INSTANTIATE_TEST_SUITE_P(FramesASecond, CameraAtRate, ::testing::Values(30, 144, 240));

TEST_P(CameraAtRate, MovesEvenlyBetweenTicks) {
    const float dt = 1 / GetParam();
    for (const View view : {View::first, View::third, View::side}) {
        Filming filming(MapText().floor());
        filming.view = view;
        filming.stage.controls(0).forward = 1;
        Vec3 last = position_of(filming.after(1.5F, GetParam()));
        for (int frame = 0; frame < 60; ++frame) {
            const Vec3 now = position_of(filming.next(dt));
            ASSERT_NEAR(now.x - last.x, 16 * dt, 16 * dt * 0.01F) << "view " << static_cast<int>(view);
            ASSERT_NEAR(now.z, last.z, 1e-4);
            last = now;
        }
    }
}

TEST_P(CameraAtRate, MovesEvenlyThoughEachWorldViewHasAnotherAge) {
    const Seconds dt = 1.0 / GetParam();
    Filming filming(MapText().floor());
    filming.stage.controls(0).forward = 1;
    const float start = position_of(filming.after(1)).x;
    Seconds published = 0;
    for (int index = 1; index <= 60; ++index) {
        const Seconds age = 0.001 * (index * 7 % 4);
        Frame frame = filming.stage.advance(index * dt - age - published);
        published = index * dt - age;
        frame.world_age = age;
        const Shot shot = filming.rig.update(frame, Moment(frame), static_cast<float>(dt));
        ASSERT_NEAR(position_of(shot).x - start, 16 * index * dt, 0.001);
    }
}

TEST_P(CameraAtRate, TurnsOnTheVeryNextFrame) {
    Filming filming(MapText().floor());
    for (int frame = 1; frame <= 40; ++frame) {
        filming.stage.controls(0).yaw = 0.1 * frame;
        const Vec3 forward = filming.next(1 / GetParam()).viewpoint.camera.forward;
        ASSERT_NEAR(heading_of(forward), radians(0.1F * static_cast<float>(frame)), 1e-5);
    }
}

TEST_P(CameraAtRate, ArmsCloseAFifthOfTheGapEachSixtiethOfASecond) {
    Filming filming(MapText().floor());
    filming.after(0.5F);
    filming.stage.controls(0).yaw = 90;
    const Shot shot = filming.after(1.0F / 6, GetParam());
    EXPECT_NEAR(heading_of(shot.arms->forward), pi / 2 * (1 - std::pow(0.8F, 10)), 0.001);
}

TEST_P(CameraAtRate, SpreadsAStairOverSeveralFrames) {
    Filming filming(MapText().floor().box({3, -5, 0}, {50, 5, 0.5F}));
    filming.stage.controls(0).forward = 0.3F;
    const float start = position_of(filming.after(0.2F)).z;
    float last = start;
    float fastest = 0;
    for (int frame = 0; frame < static_cast<int>(GetParam() * 1.5F); ++frame) {
        const float now = position_of(filming.next(1 / GetParam())).z;
        ASSERT_GE(now, last - 0.001F);
        fastest = std::max(fastest, (now - last) * GetParam());
        last = now;
    }
    EXPECT_NEAR(last - start, 0.5F, 0.01F);
    EXPECT_LT(fastest, 8) << "the body itself rises at 30 m/s";
}

TEST(Camera, FollowsARampWithoutLag) {
    Filming filming(MapText().floor().ramp({2, -5, 0}, {62, 5, 20}, {1, 0, 0}));
    filming.stage.controls(0).forward = 1;
    const Shot shot = filming.after(1.5F);
    EXPECT_GT(filming.stage.world().eye.z, 6);
    EXPECT_NEAR(position_of(shot).z, filming.stage.world().eye.z, 0.01F);
}

TEST(Camera, RollsIntoASidestep) {
    Filming filming(MapText().floor());
    filming.stage.controls(0).right = 1;
    EXPECT_NEAR(std::asin(filming.after(1).viewpoint.camera.right.z), -16 * 0.002F, 1e-4);
}

TEST(Camera, PitchStopsAtStraightUpAndDown) {
    for (const float sign : {-1.0F, 1.0F}) {
        const Viewpoint viewpoint = free_viewpoint({.pitch = sign * 130}, {});
        EXPECT_NEAR(viewpoint.camera.forward.z, sign, 1e-6);
        EXPECT_TRUE(
            std::ranges::all_of(viewpoint.view_projection(), [](float term) { return std::isfinite(term); }));
    }
}

TEST(Camera, ThirdPersonKeepsOutOfWalls) {
    Filming filming(
        MapText().floor().box({-2, -9, 0}, {-1, 9, 9}).box({-9, 1, 0}, {9, 2, 9}).box({-9, -9, 2.5F}, {9, 9, 3}));
    filming.view = View::third;
    Random random(5);
    for (int frame = 0; frame < 500; ++frame) {
        filming.stage.controls(0) = {.yaw = random.between(0, 360), .pitch = random.between(-90, 90)};
        const Viewpoint view = filming.next(0.1F).viewpoint;
        const Box lens{view.camera.position, view.camera.position};
        ASSERT_FALSE(filming.stage.world().map->level.brushes.overlaps(lens.grown(0.2F), layer_solid));
        ASSERT_TRUE((Box{{-1, -9, 0}, {9, 1, 2.5F}}.contains(view.camera.position)));
    }
}

TEST(Camera, SideViewLooksFromMinusYAndFramesBothPlayers) {
    Filming filming(MapText().floor(), {-20, 0, 0});
    filming.view = View::side;
    filming.partner = filming.stage.add_player({25, 0, 0});
    const Viewpoint view = filming.after(1).viewpoint;
    EXPECT_EQ(view.camera.forward, (Vec3{0, 1, 0}));
    for (const Entity& player : filming.stage.world().entities) {
        EXPECT_TRUE(view.camera.project(player.position).is_in_picture);
        EXPECT_TRUE(view.camera.project(player.position + Vec3{0, 0, 2.25F}).is_in_picture);
    }
    EXPECT_LT(view.camera.project({-20, 0, 0}).x, view.camera.project({25, 0, 0}).x);
}

/// Whether all of a body shows, below the health bars.
bool is_framed(const Shot& shot, const Entity& body, float height) {
    const Camera& camera = shot.viewpoint.camera;
    const Projection top = camera.project(body.position + Vec3{0, 0, height});
    return top.is_in_picture && top.y > side_view_headroom && camera.project(body.position).is_in_picture;
}

TEST(Camera, SideViewShowsTwoFightersLargeAndARunnerSmaller) {
    Filming filming(MapText().floor());
    filming.view = View::side;
    const auto height = [&] { return filming.after(3).viewpoint.camera.project({}).height_of_metre * 2.25F; };
    EXPECT_LT(height(), 0.25F);
    filming.stage.add_player({3, 0, 0}, 180);
    EXPECT_GT(height(), 0.38F);
}

TEST(Camera, SideViewKeepsBothFightersInFrameWhateverTheyDoAndNeverJumps) {
    Filming filming(MapText().floor().box({-19, -9, 0}, {-18, 9, 30}).box({18, -9, 0}, {19, 9, 30}));
    filming.view = View::side;
    filming.stage.add_player({3, 0, 0});
    Random random(3);
    Vec3 last = filming.after(1).focus;
    for (int frame = 0; frame < 3000; ++frame) {
        if (frame % 20 == 0) {
            const auto player = static_cast<EntityId>(frame / 20 % 2);
            filming.stage.controls(player).forward = random.between(-1, 1);
            filming.stage.command({CommandKind::shove, player, {random.between(-15, 15), 0, random.between(0, 9)}});
        }
        const Shot shot = filming.next(1.0F / 60);
        for (const Entity& fighter : filming.stage.world().entities) {
            ASSERT_TRUE(is_framed(shot, fighter, 2.25F)) << frame;
        }
        ASSERT_LT(length(shot.focus - std::exchange(last, shot.focus)), 0.7F) << frame;
    }
}

TEST(Camera, SideViewPansToAnOpponentWhoRespawns) {
    Filming filming(MapText().floor());
    filming.view = View::side;
    const EntityId opponent = filming.stage.add_player({3, 0, 0});
    const Vec3 before = filming.after(1).focus;
    filming.stage.command({CommandKind::place, opponent, {-25, 0, 0}});
    EXPECT_LT(length(filming.after(0.02F).focus - before), 1.5F);
    EXPECT_TRUE(is_framed(filming.after(1), filming.stage.world().entities.back(), 2.25F));
}

TEST(Camera, SideViewFramesTheBallRatherThanAnOpponent) {
    MapText map;
    Filming filming(map.floor().point_entity("item_ball", {3, 0, 1}));
    filming.view = View::side;
    filming.stage.add_player({-20, 0, 0});
    filming.stage.command({.kind = CommandKind::shove_ball, .vector = {20, 0, 16}});
    for (int frame = 0; frame < 90; ++frame) {
        const Shot shot = filming.next(1.0F / 60);
        const std::vector<Entity>& bodies = filming.stage.world().entities;
        ASSERT_TRUE(is_framed(shot, bodies.front(), 2.25F) && is_framed(shot, bodies.back(), 1.2F)) << frame;
        ASSERT_FALSE(is_framed(shot, bodies[1], 2.25F));
    }
}

TEST(Camera, CutsToAPlayerWhoTeleports) {
    MapText map;
    map.floor().entity("trigger_teleport", {{"target", "far"}}, testing::box_brush({4, -2, 0}, {5, 2, 3}));
    Filming filming(map.point_entity("info_teleport_destination", {60, 0, 0}, {{"targetname", "far"}}));
    filming.view = View::side;
    filming.stage.controls(0).forward = 1;
    for (int frame = 0; frame < 60; ++frame) {
        const float x = position_of(filming.next(1.0F / 60)).x;
        ASSERT_TRUE(x < 5 || x > 59) << x;
    }
    EXPECT_GT(filming.stage.world().eye.x, 59);
}

TEST(Camera, IsWhollyAboveOrUnderTheWater) {
    testing::Stage stage(map_of(testing::walled_pool()));
    for (const float height : {-2.0F, -0.01F, 0.01F, 2.0F}) {
        Frame frame = stage.advance(0.1);
        frame.free_camera = Vec3{0, 0, height};
        const Camera camera = CameraRig().update(frame, Moment(frame), 0.1F).viewpoint.camera;
        EXPECT_EQ(camera.under_water, height < 0);
        EXPECT_GT(std::abs(camera.position.z), 0.1F);
    }
}

}  // namespace
}  // namespace breakwater::render
