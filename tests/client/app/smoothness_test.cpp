// From a real client's view, through the mailbox, to the renderer's camera, in virtual time.
#include <gtest/gtest.h>

#include "client/app/scene_mailbox.h"
#include "client/render/scene/camera_rig.h"
#include "tests/lab/match/virtual_match.h"
#include "tests/support/map_text.h"

namespace breakwater::testing {
namespace {

/// A player who runs along +X at full speed.
class SmoothnessTest : public ::testing::TestWithParam<int> {
protected:
    SmoothnessTest() {
        match_.add_client({.controller = runner_, .link = {.latency_ms = 50}});
        runner_->set_action(Action::forward, true, 0);
        match_.run_until_playing();
        match_.run_for(3);
        frame_time_ = scene_time_ = match_.now();
    }

    Camera next_frame() {
        const Seconds frame_length = 1.0 / GetParam();
        for (frame_time_ += frame_length; scene_time_ <= frame_time_; scene_time_ += scene_interval) {
            match_.run_for(scene_time_ - match_.now());
            Scene& scene = mailbox_.draft().scene;
            match_.client(0).view(match_.client_time(0), scene.world);
            scene.made_at = scene_time_;
            mailbox_.publish();
        }
        return camera_now(frame_length);
    }

    Camera camera_now(Seconds elapsed = 0) {
        const Frame frame = mailbox_.take(frame_time_).frame;
        return rig_.update(frame, render::Moment(frame), static_cast<float>(elapsed)).viewpoint.camera;
    }

    Rules rules_ = load_rules({});
    lab::VirtualMatch match_{{parse_game_map("flat", MapText().floor().spawn({-90, 0, 0}).text()), rules_}};
    std::shared_ptr<PlayerInput> runner_ = std::make_shared<PlayerInput>();
    SceneMailbox mailbox_;
    render::CameraRig rig_;
    Seconds frame_time_ = 0;
    Seconds scene_time_ = 0;
};

TEST_P(SmoothnessTest, TheCameraMovesEvenlyBetweenTicks) {
    // The client stretches its ticks by a few percent to keep in step with the server.
    constexpr float stretch = 0.05F;
    const float stride = rules_.tuning.move.ground_speed / static_cast<float>(GetParam());
    float last = next_frame().position.x;
    for (int frame = 0; frame < 2 * GetParam(); ++frame) {
        const float x = next_frame().position.x;
        ASSERT_NEAR(x - last, stride, stride * stretch) << "frame " << frame;
        last = x;
    }
}

TEST_P(SmoothnessTest, TheMouseTurnsTheVeryNextFrameWithNoTickOrSceneBetween) {
    for (int frame = 1; frame < 40; ++frame) {
        next_frame();
        runner_->turn(2, 0);
        mailbox_.set_angles(runner_->view());
        const Vec3 forward = camera_now().forward;
        ASSERT_NEAR(to_degrees(angle_of(forward.x, forward.y)), 2 * frame, 0.01);
    }
}

INSTANTIATE_TEST_SUITE_P(FramesASecond, SmoothnessTest, ::testing::Values(30, 144, 240));

TEST(Riders, AreDrawnOnTheirFerryByThemselvesByAnOnlookerAndByASpectator) {
    MapText map = MapText().floor().spawn({0, 0, 1});
    map.entity("func_train", {{"target", "a"}, {"speed", "160"}}, box_brush({-2, -2, 0}, {2, 2, 1}));
    map.point_entity("path_corner", {-2, -2, 0}, {{"targetname", "a"}, {"target", "b"}, {"wait", "2"}});
    map.point_entity("path_corner", {8, -2, 0}, {{"targetname", "b"}, {"target", "a"}});
    lab::VirtualMatch match({parse_game_map("ferry", map.text()), load_rules({})});
    match.add_client({.link = {.latency_ms = 150}, .at = Vec3{0, 0, 1}});
    match.add_client({.link = {.latency_ms = 150}, .at = Vec3{5, 13, 0}});
    match.add_client({.link = {.latency_ms = 150}, .options = {.spectator = true}});
    match.run_for(2);

    float furthest = 0;
    std::array<float, 3> worst_slip{};
    match.run_for(3, [&] {
        for (int viewer = 0; viewer < 3; ++viewer) {
            WorldView world;
            match.client(viewer).view(match.client_time(viewer), world);
            const Vec3 ferry = render::Moment({.world = &world}).device_offsets().at(0);
            const Vec3 rider = find_by_id(world.entities, match.client(0).id())->position;
            worst_slip[viewer] = std::max(worst_slip[viewer], std::abs(rider.x - ferry.x));
            furthest = std::max(furthest, rider.x);
        }
    });
    EXPECT_GT(furthest, 9);
    EXPECT_LT(worst_slip[0], 0.001F);
    EXPECT_LT(worst_slip[1], 0.1F) << "the ferry goes 1 m in a round trip";
    EXPECT_LT(worst_slip[2], 0.1F);
}

TEST(SceneMailbox, EventsOfScenesThatWereNeverDrawnComeOnce) {
    SceneMailbox mailbox;
    for (int scene = 0; scene < 5; ++scene) {
        mailbox.draft().scene.events = std::vector<Event>(1);
        mailbox.publish();
    }
    EXPECT_EQ(mailbox.take(0).frame.events.size(), 5);
    EXPECT_EQ(mailbox.take(0).frame.events.size(), 0);
}

}  // namespace
}  // namespace breakwater::testing
