// How the HUD shows a fight (health, combos, name tags), the move list and hints, and the training panels.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "client/hud/match_keys.h"
#include "client/render/palette.h"
#include "shared/sim/fight/readout.h"
#include "tests/client/hud/support/hud_rig.h"
#include "tests/support/map_text.h"

namespace breakwater::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

/// What the shapes of one colour cover, on one side of the line at `divide`: -1 for the left, or 0 for both.
std::optional<hud::Rect> extent_of(const RecordingSurface& surface, hud::Colour colour, float side = 0,
                                   float divide = 500) {
    std::optional<hud::Rect> all;
    for (const auto& [place, its_colour, text, tag] : surface.shapes()) {
        if (its_colour == colour && (place.centre().x - divide) * side >= 0) {
            const hud::Rect before = all.value_or(place);
            all = {{std::min(before.low.x, place.low.x), std::min(before.low.y, place.low.y)},
                   {std::max(before.high.x, place.high.x), std::max(before.high.y, place.high.y)}};
        }
    }
    return all;
}

TEST(HudFight, TheDuelHasBothFightersHealthAndRoundsAcrossTheTop) {
    constexpr hud::Colour health = hud::rgb(255, 214, 64);
    HudRig rig;
    rig.make_side_on();
    rig.match.rounds_to_win = 2;
    rig.match.players[1].rounds_won = 1;
    rig.world().entities[1].health = 50;
    const RecordingSurface& shown = rig.show();
    const hud::Rect left = extent_of(shown, health, -1).value();
    const hud::Rect right = extent_of(shown, health, 1).value();
    EXPECT_NEAR(right.width() / left.width(), 0.5, 0.02);
    EXPECT_GT(left.width(), rig.window.x * 0.4F);
    EXPECT_LT(left.high.y, rig.window.y * 0.16F);
    EXPECT_LT(shown.find("Ann").place.high.x, shown.find("Bob").place.low.x);
    EXPECT_FALSE(extent_of(shown, hud::warm, -1));
    EXPECT_TRUE(extent_of(shown, hud::warm, 1));
}

TEST(HudFight, EachBarIsOnTheSideThatItsFighterStartsOnAndStaysThere) {
    HudRig rig;
    rig.make_side_on();
    rig.world().entities[0].position.x = 20;
    rig.set_phase(MatchPhase::countdown, 3);
    EXPECT_GT(rig.show().find("Ann").place.low.x, rig.window.x / 2);
    rig.set_phase(MatchPhase::playing);
    rig.world().entities[0].position.x = 0;
    EXPECT_GT(rig.show(5).find("Ann").place.low.x, rig.window.x / 2);
}

TEST(HudFight, ACrowdIn2DShowsTheNearestOpponentAndForgetsOneWhoLeaves) {
    HudRig rig(3);
    rig.make_side_on();
    rig.match.score_heading.clear();
    EXPECT_THAT(rig.show().words(), HasSubstr("|Ann|Bob|"));
    rig.world().entities[2].position.x = -2;
    EXPECT_THAT(rig.show().words(), HasSubstr("|Ann|Cy|"));
    rig.world().entities.pop_back();
    EXPECT_THAT(rig.show().words(), HasSubstr("|Ann|Bob|"));
}

TEST(HudFight, AComboIsCountedFromItsSecondHitAndLingers) {
    HudRig rig;
    rig.make_side_on();
    rig.hit(1, 0);
    EXPECT_THAT(rig.show().words(), Not(HasSubstr("HITS")));
    rig.hit(1, 0);
    rig.hit(1, 0);
    rig.world().entities[0].combo = 0;
    EXPECT_THAT(rig.show(1).words(), HasSubstr("|3|HITS|30 damage|"));
    EXPECT_GT(rig.surface.find("HITS").place.low.x, rig.window.x / 2);
    EXPECT_THAT(rig.show(1).words(), Not(HasSubstr("HITS")));
    rig.hit(1, 0);
    rig.hit(1, 0);
    EXPECT_THAT(rig.show().words(), HasSubstr("|2|HITS|20 damage|"));
}

TEST(HudFight, ABlowShowsWhereItCameFromHoweverThePlayerThenTurns) {
    constexpr hud::Colour sign = hud::rgb(255, 52, 40);
    HudRig rig;
    rig.world().entities[1].position = {0, 2, 0};
    rig.hit(1, 0);
    EXPECT_LT(extent_of(rig.surface, sign).value().high.x, rig.window.x / 2 - 50);
    rig.frame.camera.forward = {0, -1, 0};
    rig.frame.camera.right = {-1, 0, 0};
    EXPECT_GT(extent_of(rig.show(), sign).value().low.y, rig.window.y / 2 + 50);
    EXPECT_FALSE(extent_of(rig.show(2), sign));
}

TEST(HudFight, LowHealthIsWarnedOfOnlyWhereHealthMatters) {
    HudRig rig;
    EXPECT_THAT(rig.show().words(), Not(HasSubstr("LOW HEALTH")));
    rig.world().entities[0].health = 20;
    EXPECT_THAT(rig.show().words(), HasSubstr("|20|LOW HEALTH|"));
    rig.match.traits.is_fight = false;
    EXPECT_THAT(rig.show().words(), Not(HasSubstr("LOW HEALTH")));
}

TEST(HudFight, APlayerInSightHasATagAndOneOutOfSightAnArrow) {
    HudRig rig(3);
    rig.match.score_heading.clear();
    rig.frame.name_tags = {{1, 0.4F, 0.5F, 8}};
    rig.world().entities[2].position = {-3, -9, 0};
    const RecordingSurface& shown = rig.show();
    EXPECT_EQ(shown.find("Bob").tag, 1);
    EXPECT_NEAR(shown.find("Bob").place.centre().x, 400, 1);
    EXPECT_TRUE(std::ranges::count(shown.shapes(), 1, &RecordingSurface::Mark::tag) > 0);
    const hud::Rect arrow = extent_of(shown, hud::from_palette(worn_colour(2))).value();
    EXPECT_GT(arrow.low.x, rig.window.x * 0.8F);
    EXPECT_GT(arrow.low.y, rig.window.y / 2);
}

TEST(HudFight, OfTwoNamesInOnePlaceTheNearerIsWritten) {
    HudRig rig(3);
    rig.match.score_heading.clear();
    rig.frame.name_tags = {{2, 0.5F, 0.5F, 16}, {1, 0.5F, 0.5F, 8}};
    EXPECT_THAT(rig.show().words(), AllOf(HasSubstr("Bob"), Not(HasSubstr("Cy"))));
}

TEST(HudFight, ThePlayersOwnTagSaysYouAndGivesWayToNoOther) {
    HudRig rig(3);
    rig.match.score_heading.clear();
    rig.frame.name_tags = {{0, 0.5F, 0.5F, 16}, {1, 0.5F, 0.5F, 8}};
    EXPECT_THAT(rig.show().words(), AllOf(HasSubstr("|YOU|"), Not(HasSubstr("Bob"))));
}

TEST(HudFight, TheBallHasAMarkerOnlyWhileItIsOutOfThePicture) {
    HudRig rig;
    rig.make_teams();
    rig.world().entities.push_back({.id = ball_id, .position = {12, 0, 0}, .size = {1.2F, 1.2F, 1.2F}});
    EXPECT_THAT(rig.show().words(), Not(HasSubstr("12 m")));
    rig.world().entities.back().position = {0, 12, 0};
    EXPECT_LT(rig.show().find("12 m").place.high.x, rig.window.x / 2 - 100);
    rig.world().entities.back().position = {-12, 0, 0};
    EXPECT_GT(rig.show().find("12 m").place.low.y, rig.window.y / 2 + 100);
}

TEST(HudWords, TheMoveListUsesPlainNamesAndThePlayersOwnKeys) {
    HudRig rig;
    rig.model.switches.move_list = true;
    relabel(rig.model.keys[0], {{Action::crouch, "C"}, {Action::a, "V"}});
    EXPECT_THAT(rig.show().words(), AllOf(HasSubstr("|Dash kick|W|then|let go|then|W|+|V|"), Not(HasSubstr("_")),
                                          HasSubstr("|Wave|C|then|C|+|W|then|W|+|V|"), HasSubstr("|Throw|H|"),
                                          HasSubstr("|Block|Z|or|S|")));
    rig.make_side_on();
    rig.world().predicted->fighter.faces_left = true;
    rig.model.keys[0].shortcuts = {"", "", "3"};
    EXPECT_THAT(rig.show().words(), HasSubstr("|Wave|S|then|S|+|A|then|A|+|V|or just|3|"));
}

TEST(HudWords, TheFirstHintIncludesBlockingAndEndsAfterHalfAMinute) {
    HudRig rig;
    rig.model.show_hint = true;
    EXPECT_THAT(rig.show().words(), HasSubstr("|Block|Z|"));
    rig.show(29);
    EXPECT_FALSE(rig.hud.take_hint_done());
    rig.show(2);
    EXPECT_TRUE(rig.hud.take_hint_done());
    EXPECT_FALSE(rig.hud.take_hint_done());
}

TEST(HudWords, TheHintStepsAsideForAPlayerOfThisScreenIn2D) {
    for (const int player : {0, 1}) {
        HudRig rig;
        rig.make_side_on();
        if (player == 1) {
            rig.add_second_local_player();
        }
        rig.model.show_hint = true;
        rig.frame.camera.position = {4, -7, 2};
        const auto gap_to_player_at = [&](float x) {
            for (WorldView& world : rig.worlds) {
                world.entities[player].position.x = x;
            }
            const float middle = rig.frame.camera.project({x, 0, 0}).x * rig.window.x;
            return rig.show().find(player == 0 ? "Mouse Right" : "Right").place.high.x - middle;
        };
        EXPECT_GT(gap_to_player_at(4), 400) << "it is at the right edge";
        EXPECT_LT(gap_to_player_at(10.5F), -40) << "it is to the left of player " << player;
    }
}

TEST(HudWords, ARailWithinReachPromptsForUse) {
    HudRig rig;
    MapText map;
    map.floor().spawn({});
    map.entity("func_rail", {{"target", "start"}});
    map.point_entity("path_corner", {10, 0, 1}, {{"targetname", "start"}, {"target", "end"}});
    map.point_entity("path_corner", {30, 0, 1}, {{"targetname", "end"}});
    rig.world().map = parse_game_map("rail", map.text());
    ASSERT_EQ(rig.world().map->level.rails.size(), 1U);
    EXPECT_THAT(rig.show().words(), Not(HasSubstr("rail")));
    rig.world().predicted->position = {12, 0, 0};
    EXPECT_THAT(rig.show().words(), HasSubstr("|E|Ride the rail|"));
}

TEST(HudTraining, TheHistoryKeepsInputsAfterTheBufferHasForgottenThem) {
    HudRig rig;
    rig.make_training();
    const auto hold = [&rig](int ticks, int direction, Buttons pressed = 0) {
        for (int tick = 0; tick < ticks; ++tick) {
            feed(rig.world().predicted->fighter.buffer, rig.world().rules->tuning, direction, pressed);
            rig.show(1.0 / 60);
        }
    };
    hold(7, 2);
    hold(1, 6, bit(Button::a));
    hold(60, 5);
    hold(1, 5, bit(Button::y));
    EXPECT_THAT(rig.show().words(), HasSubstr("|INPUTS|frames|P|Heavy punch|1|60|K|Light kick|1|7|"));
}

TEST(HudTraining, ShowsTheLastMovesFramesAndTheDummysChoice) {
    constexpr int jab = 6;
    HudRig rig;
    rig.make_training();
    const Rules& rules = *rig.world().rules;
    ASSERT_EQ(rules.moves.find(jab)->name, "jab");
    rig.hear({.kind = EventKind::move_start, .owner = 0, .amount = jab});
    rig.hear({.kind = EventKind::block, .owner = 0, .other = 1});
    ASSERT_EQ(frame_advantage(rules.tuning, *rules.moves.find(jab), true), -1);
    EXPECT_THAT(rig.show().words(), AllOf(HasSubstr("|Jab|4|startup|3|active|7|recovery|blocked|"),
                                          HasSubstr("|They can act first|-1|"),
                                          HasSubstr("|DUMMY|X|change|Stands|Blocks|Fights back|")));

    // The fighters' own states count, as a hit on a later frame is worth more.
    rig.world().simulated = {{.fighter = {.move = jab, .move_tick = 6}, .id = 0},
                             {.fighter = {.condition_ticks = 16, .condition = Condition::hit_stun}, .id = 1}};
    rig.hear({.kind = EventKind::hit, .owner = 0, .other = 1, .amount = 5});
    EXPECT_THAT(rig.show().words(), HasSubstr("|You can act first|+9|"));

    rig.match.choice->chosen = 2;
    EXPECT_EQ(hud::wish_for(hud::MatchKey::choose, rig.match, 0), (Wish{Wish::Kind::choose, 0}));
}

}  // namespace
}  // namespace breakwater::testing
