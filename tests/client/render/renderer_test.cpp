// These draw real frames, and look at a few of their pixels.
#include "client/render/renderer.h"

#include <gtest/gtest.h>

#include "tests/client/render/support/offscreen.h"
#include "tests/client/render/test_maps.h"
#include "tests/support/paths.h"

namespace breakwater {
namespace {

class Drawing : public ::testing::Test {
protected:
    void SetUp() override {
        if (!window.failure().empty()) {
            GTEST_SKIP() << window.failure();
        }
    }

    const FrameReport& draw(Frame frame) {
        frame.width = width;
        frame.height = height;
        frame.quality = quality;
        const FrameReport& report = renderer.draw(frame);
        EXPECT_EQ(testing::Offscreen::finish(), 0);
        return report;
    }

    /// The colour in the middle of the picture.
    std::array<int, 3> look(testing::Stage& stage, Vec3 from, double pitch) {
        Frame frame = stage.advance(0.01);
        frame.free_camera = from;
        frame.pitch = pitch;
        draw(frame);
        return window.colour_at(0.5F, 0.5F);
    }

    static constexpr int width = 160;
    static constexpr int height = 90;
    testing::Offscreen window{width, height};
    Renderer renderer;
    Quality quality = Quality::low;
};

TEST_F(Drawing, WithNoMapIsTheSkyAndSavesAsAPng) {
    draw({});
    const auto [red, green, blue] = window.colour_at(0.5F, 0.9F);
    EXPECT_GT(blue, 180);
    EXPECT_GE(blue, red);
    EXPECT_TRUE(capture_png(width, height).starts_with("\x89PNG"));
}

TEST_F(Drawing, EachQualityShowsTheBedThroughTheWaterFromAboveAndBelow) {
    testing::Stage stage(testing::map_of(testing::walled_pool().box({2, -2, -5}, {6, 2, -1}, "paint_black")));
    for (const Quality each : {Quality::low, Quality::medium, Quality::high}) {
        quality = each;
        for (const float eye_height : {3.0F, -0.5F}) {
            const auto over_tiles = look(stage, {-3, 0, eye_height}, -90);
            const auto over_black = look(stage, {4, 0, eye_height}, -90);
            EXPECT_GT(over_tiles[2], over_tiles[0] + 60) << "water is blue";
            EXPECT_GT(over_tiles[1], over_black[1] + 20) << "and clear";
        }
    }
}

TEST_F(Drawing, LavaIsRedAndSlimeIsGreenAndEachMapReplacesTheLast) {
    const auto pool_of = [](std::string_view liquid) {
        return testing::Stage(testing::map_of(testing::MapText().floor(20).box({-8, -8, 0}, {8, 8, 3}, liquid)));
    };
    testing::Stage lava = pool_of("*lava");
    const auto hot = look(lava, {0, 0, 8}, -90);
    EXPECT_GT(hot[0], hot[1] + 40);
    testing::Stage slime = pool_of("*slime");
    const auto foul = look(slime, {0, 0, 8}, -90);
    EXPECT_GT(foul[1], std::max(foul[0], foul[2]) + 20);
}

TEST_F(Drawing, AWallCastsAShadow) {
    testing::Stage stage(
        testing::map_of(testing::MapText().box({-20, -20, -1}, {20, 20, 0}, "paint").box({0, -15, 0}, {1, 15, 8})));
    EXPECT_GT(look(stage, {-4, 0, 2}, -90)[0], look(stage, {4, 0, 2}, -90)[0] + 40);
}

TEST_F(Drawing, TheBallIsYellowAndItsShadowDarkensTheWaterAndADeck) {
    testing::MapText map = testing::walled_pool();
    testing::Stage stage(testing::map_of(map.box({2, -2, 0}, {6, 2, 1}, "paint").point_entity("item_ball", {})));
    const auto hold_ball = [&](Vec3 centre) {
        stage.command({.kind = CommandKind::place_ball, .vector = centre, .value = 600});
        stage.advance(0.05);
    };
    for (const float x : {-4.0F, 4.0F}) {
        hold_ball({0, 6, 9});
        const int lit = look(stage, {x, 0, 4}, -90)[1];
        hold_ball({x, 0, 9});
        EXPECT_LT(look(stage, {x, 0, 4}, -90)[1], lit - 40) << x;
    }
    look(stage, {4, 0, 10.5F}, -90);
    int yellowest = 0;
    for (const float y : {0.3F, 0.4F, 0.5F, 0.6F, 0.7F}) {
        const auto [red, green, blue] = window.colour_at(0.5F, y);
        yellowest = std::max(yellowest, std::min(red, green) - blue);
    }
    EXPECT_GT(yellowest, 100);
}

TEST_F(Drawing, AGhostIsSeenThrough) {
    const auto behind_ghost = [&](std::string_view wall, std::optional<Entity> ghost) {
        testing::Stage stage(testing::map_of(testing::MapText().floor().box({9, -9, 0}, {10, 9, 9}, wall)));
        Frame frame = stage.advance(0.01);
        frame.free_camera = Vec3{0, 0, 1.4F};
        frame.staging.race_ghost = ghost;
        draw(frame);
        return window.colour_at(0.5F, 0.5F);
    };
    const Entity ghost{.position = {4, 0, 0}};
    const auto over_black = behind_ghost("paint_black", ghost);
    EXPECT_GT(over_black[2], behind_ghost("paint_black", std::nullopt)[2] + 40);
    EXPECT_GT(behind_ghost("paint_red", ghost)[0], over_black[0] + 40);
}

TEST_F(Drawing, SixtyFourPlayersCostFewDrawCallsInEachView) {
    testing::Stage stage(load_game_map("harbour"));
    stage.add_crowd(64);
    for (const View view : {View::first, View::third, View::side}) {
        Frame frame = stage.advance(0.1);
        frame.view = view;
        const FrameReport& report = draw(frame);
        EXPECT_LE(report.draw_calls, 32);
        EXPECT_GT(report.name_tags.size(), 8);
    }
}

TEST_F(Drawing, AStrangersMapIsLitAtEverySpawn) {
    const std::string path = testing::sample_path("maps/id_dm3.map");
    if (path.empty()) {
        GTEST_SKIP() << "the sample maps are absent";
    }
    testing::Stage stage(load_game_map(path), {.preset = "quake"});
    for (const Spawn& spawn : stage.world().map->level.spawns) {
        EXPECT_GT(look(stage, spawn.feet + Vec3{0, 0, 1.4F}, -30)[1], 60) << "line " << spawn.line;
    }
}

}  // namespace
}  // namespace breakwater
