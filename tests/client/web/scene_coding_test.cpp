#include "client/web/scene_coding.h"

#include <gmock/gmock.h>

#include "tests/support/map_text.h"

namespace breakwater::web {
namespace {

Scene pool_scene(float half_width = 8) {
    const std::string text = testing::MapText()
                                 .floor()
                                 .water({-half_width, -half_width, 0}, {half_width, half_width, 2})
                                 .spawn({20, 0, 0})
                                 .text();
    Scene scene;
    scene.world.map = parse_game_map("pool", text);
    scene.world.rules = std::make_shared<const Rules>(load_rules({}));
    scene.world.water = std::make_shared<const Water>(scene.world.map->level, scene.world.rules->tuning);
    return scene;
}

void make_waves(WorldView& world) {
    auto water = std::make_shared<Water>(*world.water);
    const Splash splash{.x = 80, .y = 80, .velocity = -900, .radius = 16};
    water->advance(world.rules->tuning, ++world.tick, {&splash, 1});
    world.water = std::move(water);
}

class SceneCoding : public ::testing::Test {
protected:
    const Scene& pass(const Scene& scene) {
        reader_.read(writer_.write(scene));
        return reader_.scene();
    }

    SceneWriter writer_;
    SceneReader reader_;
};

TEST_F(SceneCoding, ASceneArrivesWhole) {
    Scene scene = pool_scene();
    make_waves(scene.world);
    scene.made_at = 12.5;
    scene.world.entities = {{.id = 3, .position = {1, 2, 3}}, {.id = 7}};
    scene.world.predicted.emplace().id = 3;
    scene.frame.view = View::side;
    scene.frame.staging.winners = {7};
    scene.events = {{.kind = EventKind::splash, .owner = 3}};

    const Scene& copy = pass(scene);
    EXPECT_EQ(copy.world.map->hash, scene.world.map->hash);
    EXPECT_EQ(copy.world.rules->moves.source, scene.world.rules->moves.source);
    EXPECT_EQ(copy.world.rules->tuning.move.gravity, scene.world.rules->tuning.move.gravity);
    EXPECT_FALSE(copy.world.water->is_still());
    EXPECT_EQ(copy.world.water->checksum(), scene.world.water->checksum());
    EXPECT_EQ(copy.made_at, 12.5);
    ASSERT_EQ(copy.world.entities.size(), 2U);
    EXPECT_EQ(copy.world.entities.front().position, (Vec3{1, 2, 3}));
    EXPECT_EQ(copy.world.predicted->id, 3);
    EXPECT_EQ(copy.frame.view, View::side);
    EXPECT_THAT(copy.frame.staging.winners, ::testing::ElementsAre(7));
    EXPECT_THAT(copy.events, ::testing::ElementsAre(::testing::Field(&Event::kind, EventKind::splash)));
}

TEST_F(SceneCoding, WhatHasNotChangedIsNeitherSentNorMadeAgain) {
    Scene scene = pool_scene();
    make_waves(scene.world);
    const WorldView first = pass(scene).world;

    const std::string bytes = writer_.write(scene);
    reader_.read(bytes);
    EXPECT_LT(bytes.size(), 1000U);
    EXPECT_EQ(reader_.scene().world.water, first.water);

    make_waves(scene.world);
    const WorldView& later = pass(scene).world;
    EXPECT_EQ(later.map, first.map);
    EXPECT_EQ(later.rules, first.rules);
    EXPECT_EQ(later.water->checksum(), scene.world.water->checksum());
}

TEST_F(SceneCoding, ItFollowsANewMapAndTheSameMapAfterAMenu) {
    pass(pool_scene());
    Scene wider = pool_scene(12);
    make_waves(wider.world);
    EXPECT_EQ(pass(wider).world.water->checksum(), wider.world.water->checksum());
    EXPECT_EQ(pass({}).world.map, nullptr);
    EXPECT_EQ(pass(wider).world.map->hash, wider.world.map->hash);
    EXPECT_EQ(reader_.scene().world.water->checksum(), wider.world.water->checksum());
}

TEST_F(SceneCoding, UndrawnEventsAreKeptAndTheOldestGiveWay) {
    Scene scene;
    for (std::uint16_t number = 0; number < 1000; ++number) {
        scene.events = {{.number = number}};
        pass(scene);
    }
    const std::vector<Event>& events = reader_.scene().events;
    ASSERT_EQ(events.size(), 256U);
    EXPECT_EQ(events.back().number, 999);
}

TEST(DrawnFrameCoding, ItArrivesWhole) {
    FrameReport frame{.map = 0x1234'5678'9abc'def0, .frames_per_second = 59};
    frame.camera.position = {4, 5, 6};
    frame.name_tags = {{.player = 2, .x = 0.25F}};

    const FrameReport copy = read_drawn_frame(write_drawn_frame(frame));
    EXPECT_EQ(copy.map, frame.map);
    EXPECT_EQ(copy.frames_per_second, 59);
    EXPECT_EQ(copy.camera.position, (Vec3{4, 5, 6}));
    EXPECT_THAT(copy.name_tags, ::testing::ElementsAre(::testing::Field(&NameTag::x, 0.25F)));
}

}  // namespace
}  // namespace breakwater::web
