// What a match adds to the picture: colours, the ball, the winner, and a race's ghost and gate.
#include <gmock/gmock.h>

#include "client/render/scene/composer.h"
#include "shared/net/match_status.h"
#include "tests/client/render/test_maps.h"

namespace breakwater::render {
namespace {

using testing::MapText;

MapText with_ball(MapText map, Vec3 centre) {
    map.point_entity("item_ball", centre);
    return map;
}

/// A stage, and the pictures of it.
struct Studio {
    explicit Studio(const MapText& map) : stage(testing::map_of(map)) {}

    const Picture& after(float seconds) {
        const Picture* picture = nullptr;
        for (long step = 0; step < std::max(std::lround(seconds * 60), 1L); ++step) {
            Frame frame = stage.advance(1.0 / 60);
            frame.view = view;
            frame.staging = staging;
            picture = &composer.compose(frame, Moment(frame));
        }
        return *picture;
    }

    testing::Stage stage;
    Composer composer;
    View view = View::third;
    Staging staging;
};

bool shows_colour(const Picture& picture, std::uint32_t colour) {
    return std::ranges::count(picture.shapes, rgb(colour), &Shape::colour) > 0;
}

Shape ball_in(const Picture& picture) {
    const auto ball = std::ranges::find(picture.shapes, 1.0F, &Shape::panels);
    return ball != picture.shapes.end() ? *ball : Shape{};
}

/// As WCAG has it.
double luminance(std::uint32_t colour) {
    const auto [red, green, blue, alpha] = to_shares(rgb(colour));
    const auto linear = [](double stored) { return std::pow((stored + 0.055) / 1.055, 2.4); };
    return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

TEST(Palette, TheTeamsCanBeToldApartWithNoSenseOfHue) {
    EXPECT_GT((luminance(team_colours[1].rgb) + 0.05) / (luminance(team_colours[0].rgb) + 0.05), 2.5);
}

TEST(Colours, APlayerWearsTheirChoiceUntilTheyJoinATeam) {
    Studio studio(MapText().floor());
    studio.stage.add_player({});
    EXPECT_TRUE(shows_colour(studio.after(0), suit_colours[0].rgb));
    studio.staging = stage_match({.players = {{.id = 0, .colour = 6}}}, studio.stage.world(), 0, nullptr);
    EXPECT_TRUE(shows_colour(studio.after(0), suit_colours[5].rgb));
    studio.stage.command({.kind = CommandKind::set_team, .value = 1});
    EXPECT_TRUE(shows_colour(studio.after(0.1F), team_colours[0].rgb));
    EXPECT_FALSE(shows_colour(studio.after(0), suit_colours[5].rgb));
}

TEST(Projection, APointOutOfThePictureFallsOnTheSideToTurnTo) {
    const Camera camera{.aspect = 2};
    EXPECT_FLOAT_EQ(camera.project({10, -10, 5}).x, 0.75F);
    EXPECT_FLOAT_EQ(camera.project({10, -10, 5}).y, 0.25F);
    EXPECT_FLOAT_EQ(camera.project({10, 0, 0}).height_of_metre, 0.05F);
    EXPECT_LT(camera.project({1, 9, 0}).x, 0);
    EXPECT_GT(camera.project({-5, -1, 0}).x, 1);
    EXPECT_GT(camera.project({-5, 0, 0}).y, 1);
    EXPECT_FALSE(camera.project({-5, 0, 0}).is_in_picture);
}

TEST(Ball, RollsAlongAFloorWithoutSkidding) {
    Studio studio(with_ball(MapText().floor(), {0, 0, 0.6F}));
    studio.stage.command({.kind = CommandKind::shove_ball, .vector = {5, 0, 0}});
    const Shape before = ball_in(studio.after(0.5F));
    const Shape after = ball_in(studio.after(0.1F));
    const auto pitch = [](const Shape& ball) { return std::atan2(ball.x_axis.x, ball.x_axis.z); };
    const float travelled = after.centre.x - before.centre.x;
    ASSERT_GT(travelled, 0.1F);
    EXPECT_NEAR(turn_between(pitch(before), pitch(after)) * after.rounding, travelled, travelled * 0.15F);
}

TEST(Ball, CastsItsShadowStraightDownOnADeckOrOnTheWater) {
    testing::Stage stage(testing::map_of(with_ball(testing::walled_pool().box({2, -2, 1}, {6, 2, 2}), {0, 0, 3})));
    const auto shadow_from = [&](Vec3 centre) {
        stage.command({.kind = CommandKind::place_ball, .vector = centre, .value = 60});
        const Frame frame = stage.advance(0.1);
        return ball_shadow(Moment(frame)).value_or(BallShadow{});
    };
    const BallShadow on_deck = shadow_from({4, 0, 7});
    EXPECT_FALSE(on_deck.is_on_liquid);
    EXPECT_LT(length(on_deck.centre - Vec3{4, 0, 2}), 0.05F);
    const BallShadow high = shadow_from({-4, 1, 7});
    EXPECT_TRUE(high.is_on_liquid);
    EXPECT_LT(length(high.centre - Vec3{-4, 1, 0}), 0.05F);
    EXPECT_LT(shadow_from({-4, 1, 2}).ring_radius, high.ring_radius - 0.5F);
}

TEST(Ball, AGoalBurstsInTheColourOfTheTeamThatScored) {
    testing::Stage stage(testing::map_of(MapText().floor()));
    const Frame frame = stage.advance(0);
    Effects effects;
    effects.update(Moment(frame), std::vector{Event{.kind = EventKind::goal, .amount = 1}}, {}, 0);
    std::vector<Sprite> sprites;
    std::vector<Wake> wakes;
    effects.draw(sprites, wakes);
    EXPECT_GT(std::ranges::count(sprites, colour_of_team(2), &Sprite::colour), 100);
    EXPECT_EQ(std::ranges::count(sprites, colour_of_team(1), &Sprite::colour), 0);
}

TEST(Winner, IsLargeAndClearOfTheResultsInEachViewEvenInACorner) {
    for (const View view : {View::first, View::third, View::side}) {
        Studio studio(MapText().floor().box({-2, -9, 0}, {-1, 9, 9}).box({-9, -2, 0}, {9, -1, 9}));
        studio.stage.add_player({20, 20, 0});
        const EntityId winner = studio.stage.add_player({});
        studio.view = view;
        studio.staging = stage_match({.phase = MatchPhase::results, .winner = winner}, {}, 0, nullptr);
        const Picture& picture = studio.after(2);
        const Camera& camera = picture.shot.viewpoint.camera;
        const Projection feet = camera.project({});
        const Projection fist = camera.project({0, 0, 2.7F});
        EXPECT_TRUE(feet.is_in_picture && fist.is_in_picture);
        EXPECT_GT(feet.y - fist.y, 0.5F);
        EXPECT_NEAR(feet.x, 0.18F, 0.05F);
        EXPECT_TRUE(view == View::side || (camera.position.x > -1 && camera.position.y > -1));
        EXPECT_TRUE(picture.first_person_limbs.empty());
    }
}

TEST(Winner, AWholeTeamCheersButOnlyInTheResults) {
    MatchStatus status{.phase = MatchPhase::results,
                       .players = {{.id = 1, .team = 2}, {.id = 2, .team = 1}, {.id = 3, .team = 2}},
                       .winner = 3,
                       .winning_team = 2};
    EXPECT_THAT(stage_match(status, {}, 2, nullptr).winners, ::testing::ElementsAre(3, 1));
    status.phase = MatchPhase::warm_up;
    EXPECT_TRUE(stage_match(status, {}, 2, nullptr).winners.empty());
}

TEST(Staging, TheKnockoutThatEndsAMatchIsSeenBeforeTheWinnersPose) {
    Studio studio(MapText().floor());
    const MatchStatus status{.phase = MatchPhase::results,
                             .phase_began = 100,
                             .highlights = {{.kind = Highlight::Kind::knockout, .tick = 100}},
                             .winner = 3};
    WorldView world{.rules = studio.stage.world().rules, .tick = 160};
    EXPECT_TRUE(stage_match(status, world, 0, nullptr).winners.empty());
    world.tick = 220;
    EXPECT_THAT(stage_match(status, world, 0, nullptr).winners, ::testing::ElementsAre(3));
}

TEST(Race, TheGhostKeepsToTheViewersOwnClockAndGoesWhenItsRunIsOver) {
    Studio studio(MapText().floor());
    studio.stage.add_player({});
    EXPECT_TRUE(studio.after(0).ghost.empty());
    const RaceGhost ghost{.path = {{{4, 0, 0}}, {{5, 0, 0}}, {{6, 0, 0}}}};
    const MatchStatus status{.players = {{.id = 0, .run = RaceRun{.clock = {MatchClock::Kind::counts_up, 100}}}}};
    WorldView world{.rules = studio.stage.world().rules, .tick = 104, .fraction = 0.5F};
    studio.staging = stage_match(status, world, 0, &ghost);
    EXPECT_NEAR(studio.staging.race_ghost.value_or(Entity{}).position.x, 5.5F, 1e-4);
    const Shapes& shapes = studio.after(0).ghost;
    ASSERT_FALSE(shapes.empty());
    EXPECT_NEAR(shapes.front().centre.x, 5.5F, 0.5F);

    EXPECT_FALSE(stage_match(status, world, 1, &ghost).race_ghost);
    world.tick = 107;
    EXPECT_FALSE(stage_match(status, world, 0, &ghost).race_ghost);
}

TEST(Race, OnlyTheNextGateIsLit) {
    MapText map;
    map.floor().entity("trigger_checkpoint", {{"order", "1"}}, testing::box_brush({10, -2, 0}, {11, 2, 4}));
    map.entity("trigger_checkpoint", {{"order", "2"}}, testing::box_brush({30, -2, 0}, {31, 2, 4}));
    Studio studio(map);
    for (const float x : {10.5F, 30.5F}) {
        studio.staging.next_gate = Vec3{x, 0, 2};
        const Shapes& shapes = studio.after(0).shapes;
        EXPECT_GT(shapes.size(), 20);
        EXPECT_TRUE(
            std::ranges::all_of(shapes, [x](const Shape& lamp) { return std::abs(lamp.centre.x - x) < 1; }));
    }
}

TEST(NameTags, TheViewerHasOneOnlyFromTheSideAndInATeam) {
    Studio studio(MapText().floor());
    studio.stage.add_player({0, 0, 0});
    studio.view = View::side;
    EXPECT_EQ(studio.after(0.1F).name_tags.size(), 0);
    studio.stage.command({.kind = CommandKind::set_team, .player = 0, .value = 1});
    EXPECT_EQ(studio.after(0.1F).name_tags.size(), 1);
    studio.view = View::third;
    EXPECT_EQ(studio.after(0.1F).name_tags.size(), 0);
}

TEST(Ball, ShowsOverTheHeadOfASwimmerWhoDribblesIt) {
    // As high above the feet as a floating ball is above a swimmer's.
    Studio studio(with_ball(MapText().floor().box({2, -1, 0}, {4, 1, 1.15F}), {3, 0, 1.75F}));
    studio.stage.add_player({0, 0, 0});
    const Picture& picture = studio.after(1);
    const Camera& camera = picture.shot.viewpoint.camera;
    EXPECT_LT(camera.project(ball_in(picture).centre).y, camera.project({0, 0, 2.25F}).y);
    EXPECT_TRUE(camera.project({0, 0, 0}).is_in_picture);
}

TEST(GoalReplayCamera, HasTheBallAndTheGoalInThePicture) {
    Studio studio(with_ball(MapText().floor(), {0, 0, 0.6F}));
    studio.stage.add_player({0, -20, 0});
    studio.staging.replayed_goal = Vec3{22, 0, 1};
    studio.stage.command({.kind = CommandKind::shove_ball, .vector = {20, 2, 9}});
    for (int frame = 0; frame < 66; ++frame) {
        const Picture& picture = studio.after(0);
        ASSERT_TRUE(picture.shot.viewpoint.camera.project(ball_in(picture).centre).is_in_picture) << frame;
        ASSERT_TRUE(picture.shot.viewpoint.camera.project({22, 0, 1}).is_in_picture) << frame;
    }
}

}  // namespace
}  // namespace breakwater::render
