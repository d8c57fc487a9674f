#include "client/render/scene/composer.h"

#include <gtest/gtest.h>

#include "tests/client/render/test_maps.h"

namespace breakwater::render {
namespace {

const Picture& compose(Composer& composer, const Frame& frame) {
    return composer.compose(frame, Moment(frame));
}

TEST(Composer, AFighterAtArmsLengthIsNamedBelowTheScore) {
    testing::Stage stage(testing::map_of(testing::MapText().floor()));
    stage.add_player({});
    stage.add_player({1.1F, 0, 0});
    Composer composer;
    const std::vector<NameTag>& tags = compose(composer, stage.advance(0.1)).name_tags;
    ASSERT_EQ(tags.size(), 1);
    EXPECT_NEAR(tags[0].x, 0.5F, 0.001F);
    EXPECT_GT(tags[0].y, 0.2F);
}

TEST(Composer, NamesOnlyThePlayersInSightFarthestFirst) {
    testing::Stage stage(testing::map_of(testing::MapText().floor().box({5, 2, 0}, {6, 9, 9})));
    stage.add_player({});
    const EntityId near = stage.add_player({6, -3, 0});
    const EntityId far = stage.add_player({20, 0, 0});
    stage.add_player({10, 7, 0});
    stage.add_player({-10, 0, 0});
    Composer composer;
    const std::vector<NameTag>& tags = compose(composer, stage.advance(0.1)).name_tags;
    ASSERT_EQ(tags.size(), 2);
    EXPECT_EQ(tags[0].player, far);
    EXPECT_NEAR(tags[0].x, 0.5F, 0.001F);
    EXPECT_LT(tags[0].y, 0.5F);
    EXPECT_EQ(tags[1].player, near);
    EXPECT_GT(tags[1].x, 0.6F);
}

TEST(Composer, ShowsArmsInTheFirstPersonAndABodyInTheThird) {
    testing::Stage stage(testing::map_of(testing::MapText().floor()));
    stage.add_player({});
    Composer composer;
    Frame frame = stage.advance(0.1);
    EXPECT_EQ(compose(composer, frame).visible_shapes, 0);
    EXPECT_FALSE(compose(composer, frame).first_person_limbs.empty());
    frame.view = View::third;
    EXPECT_GT(compose(composer, frame).visible_shapes, 0);
    EXPECT_TRUE(compose(composer, frame).first_person_limbs.empty());
}

TEST(Composer, EachOverlayDrawsABox) {
    testing::Stage stage(testing::map_of(testing::MapText().floor()));
    stage.add_player({});
    stage.add_player({5, 0, 0});
    Composer composer;
    Frame frame = stage.advance(0.1);
    stage.world().ghost = stage.world().entities.front();
    const std::size_t plain = compose(composer, frame).visible_shapes;
    frame.show_ghost = true;
    EXPECT_EQ(compose(composer, frame).visible_shapes, plain + 12);
    frame.show_hitboxes = true;
    EXPECT_EQ(compose(composer, frame).visible_shapes, plain + 24);
}

struct Splashed {
    explicit Splashed(std::size_t splashes) {
        const std::vector events(splashes, Event{.kind = EventKind::splash, .amount = 25});
        effects.update(Moment(frame), events, {}, 0);
        wait(0);
    }

    void wait(int hundredths) {
        for (int step = 0; step < hundredths; ++step) {
            effects.update(Moment(frame), {}, {}, 0.01F);
        }
        sprites.clear();
        wakes.clear();
        effects.draw(sprites, wakes);
    }

    testing::Stage stage{testing::map_of(testing::walled_pool())};
    Frame frame = stage.advance(0);
    Effects effects;
    std::vector<Sprite> sprites;
    std::vector<Wake> wakes;
};

TEST(Effects, ASplashThrowsDropletsForTwoSeconds) {
    Splashed splashed(1);
    splashed.wait(190);
    EXPECT_TRUE(std::ranges::any_of(splashed.sprites, [](const Sprite& drop) { return drop.centre.z > 0.5F; }));
    splashed.wait(11);
    EXPECT_TRUE(splashed.sprites.empty());
}

TEST(Effects, AFloodOfEventsIsBounded) {
    const Splashed splashed(1000);
    EXPECT_EQ(splashed.sprites.size(), max_particles);
    EXPECT_EQ(splashed.wakes.size(), max_rings);
}

TEST(Effects, ASwimmerLeavesAWakeBehind) {
    testing::Stage stage(testing::map_of(testing::walled_pool()));
    stage.controls(stage.add_player({-6, 0, -1.5F})).forward = 1;
    Composer composer;
    for (int frame = 0; frame < 60; ++frame) {
        compose(composer, stage.advance(1.0 / 30));
    }
    const std::vector<Wake>& wakes = compose(composer, stage.advance(0)).wakes;
    ASSERT_GT(wakes.size(), 10);
    EXPECT_LT(wakes.front().x, stage.world().eye.x - 2);
    EXPECT_GT(wakes.front().radius, wakes.back().radius);
}

}  // namespace
}  // namespace breakwater::render
