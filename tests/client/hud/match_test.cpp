// How the HUD shows the phases of a match.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "client/hud/match_keys.h"
#include "tests/client/hud/support/hud_rig.h"

namespace breakwater::testing {
namespace {

using hud::MatchKey;
using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

TEST(HudMatch, TheWarmUpSaysWhoIsReadyAndOffersTheOtherTeam) {
    HudRig rig(4);
    rig.make_teams();
    rig.set_phase(MatchPhase::warm_up, 25);
    rig.match.players[1].is_ready = true;
    EXPECT_THAT(rig.show().words(),
                AllOf(HasSubstr("1 of 4 ready"), HasSubstr("Starts in 25 s"), HasSubstr("|Bob|READY|"),
                      HasSubstr("|Ann|waiting|"), HasSubstr("|Y|I am ready|X|Join Orange|")));
    EXPECT_EQ(hud::wish_for(MatchKey::ready, rig.match, 0), (Wish{Wish::Kind::ready, 1}));
    EXPECT_EQ(hud::wish_for(MatchKey::ready, rig.match, 1), (Wish{Wish::Kind::ready, 0}));
    EXPECT_EQ(hud::wish_for(MatchKey::team, rig.match, 0), (Wish{Wish::Kind::team, 2}));
    EXPECT_EQ(hud::wish_for(MatchKey::team, rig.match, 1), (Wish{Wish::Kind::team, 1}));
}

TEST(HudMatch, ATeamsLastPlayerIsOfferedTheOtherTeamOnlyIfABotCanReplaceThem) {
    HudRig rig(2);
    rig.make_teams();
    rig.set_phase(MatchPhase::warm_up, 25);
    EXPECT_THAT(rig.show().words(), AllOf(HasSubstr("I am ready"), Not(HasSubstr("Join Orange"))));
    EXPECT_EQ(hud::wish_for(MatchKey::team, rig.match, 0), std::nullopt);
    rig.match.players[1].is_bot = true;
    EXPECT_THAT(rig.show().words(), HasSubstr("Join Orange"));
}

TEST(HudMatch, InPlayTheKeysOfTheMatchAskNothing) {
    const HudRig rig;
    for (const MatchKey key :
         {MatchKey::ready, MatchKey::team, MatchKey::restart, MatchKey::choose, MatchKey::left, MatchKey::right}) {
        EXPECT_EQ(hud::wish_for(key, rig.match, 0), std::nullopt);
    }
    EXPECT_EQ(hud::vote_for(0, rig.match), std::nullopt);
}

TEST(HudMatch, TheCountdownFillsTheScreenAndEndsOnItsOwnTick) {
    HudRig rig;
    rig.set_phase(MatchPhase::countdown, 3);
    EXPECT_GT(rig.show(0.5).find("3").place.height(), rig.window.y / 4);
    EXPECT_GT(rig.show(2).find("1").place.height(), rig.window.y / 4);
    EXPECT_THAT(rig.show(0.5).words(), HasSubstr("|FIGHT!|"));

    // The server confirms the phase a moment later, which must not show the banner again.
    rig.set_phase(MatchPhase::playing);
    rig.show(0.5);
    EXPECT_THAT(rig.show(0.5).words(), Not(HasSubstr("FIGHT!")));
}

TEST(HudMatch, TheScoreAndTheClockAreInViewAndTheClockRunsByItself) {
    HudRig rig;
    rig.match.players[0].score = 7;
    rig.match.players[1].score = 4;
    EXPECT_THAT(rig.show().words(), HasSubstr("|2:05|7|Ann|4|Bob|First to 10 points|"));
    rig.make_teams();
    EXPECT_THAT(rig.show(60).words(), HasSubstr("|1:05|3|Blue|your team|2|Orange|"));
    EXPECT_THAT(rig.show(600).words(), HasSubstr("|0:00|"));
    rig.model.switches.move_list = true;
    EXPECT_THAT(rig.show().words(), HasSubstr("|0:00| Blue|3| Orange|2|"));
}

TEST(HudMatch, AModeThatGivesOnlyAScoreboardStillShows) {
    HudRig rig;
    rig.match = status_of({"King of the hill", {{1, 12, "holds the hill"}, {0, 3}}});
    EXPECT_THAT(rig.show().words(), AllOf(HasSubstr("|3|Ann|12|Bob|"), HasSubstr("King of the hill")));
    rig.model.scoreboard_held = true;
    EXPECT_THAT(rig.show().words(), HasSubstr("|Bob|holds the hill|12|"));
}

TEST(HudMatch, AGoalShowsOnlyOnceTheServerHasConfirmedItAndThenOnce) {
    HudRig rig;
    rig.make_teams();
    rig.hear({.kind = EventKind::goal, .owner = ball_id, .other = 0, .amount = 2});
    EXPECT_THAT(rig.show().words(), Not(HasSubstr("GOAL")));
    rig.highlight(Highlight::Kind::goal, 0, no_entity, "Ann scores", 1);
    EXPECT_THAT(rig.show(0.1).words(), HasSubstr("|GOAL!|Ann scores|"));
    EXPECT_THAT(rig.show(3).words(), AllOf(Not(HasSubstr("GOAL")), HasSubstr("Ann scores")));
    EXPECT_THAT(rig.show(4).words(), Not(HasSubstr("Ann scores")));
}

TEST(HudMatch, AKnockoutHasItsMomentBeforeTheRoundOrTheMatchThatItEnds) {
    HudRig rig;
    rig.set_phase(MatchPhase::interlude, 3);
    rig.highlight(Highlight::Kind::knockout, 0, 1, "Ann knocked out Bob");
    rig.highlight(Highlight::Kind::round_won, 0, no_entity, "Ann wins round 1");
    EXPECT_THAT(rig.show().words(), HasSubstr("|K.O.|"));
    EXPECT_THAT(rig.show(1.3).words(), HasSubstr("|ROUND WON|Ann wins round 1|"));
    rig.show(30);
    rig.highlight(Highlight::Kind::ring_out, 0, 1, "Ann threw Bob out");
    rig.highlight(Highlight::Kind::round_won, 0, no_entity, "Ann wins round 2");
    rig.make_results();
    EXPECT_THAT(rig.show().words(), HasSubstr("|RING OUT|"));
    EXPECT_THAT(rig.show(2).words(), HasSubstr("What next?"));
}

TEST(HudMatch, InACrowdOnlyOnesOwnKnockoutsGetABanner) {
    HudRig rig(4);
    rig.highlight(Highlight::Kind::knockout, 2, 3, "Cy knocked out Dee");
    EXPECT_THAT(rig.show().words(), AllOf(HasSubstr("Cy knocked out Dee"), Not(HasSubstr("KNOCK"))));
    rig.highlight(Highlight::Kind::knockout, 2, 0, "Cy knocked out Ann");
    EXPECT_THAT(rig.show().words(), HasSubstr("|KNOCKED OUT|by Cy|"));
}

TEST(HudMatch, InACrowdTheKnockoutThatEndsTheMatchIsShownToEveryone) {
    HudRig rig(4);
    rig.highlight(Highlight::Kind::knockout, 2, 3, "Cy knocked out Dee");
    rig.make_results();
    EXPECT_THAT(rig.show().words(), AllOf(HasSubstr("|K.O.|Cy knocked out Dee|"), Not(HasSubstr("What next?"))));
    EXPECT_THAT(rig.show(2).words(), HasSubstr("What next?"));
}

TEST(HudMatch, TheMoveListMakesWayForTheCountdown) {
    HudRig rig;
    rig.model.switches.move_list = true;
    rig.set_phase(MatchPhase::countdown, 3);
    EXPECT_THAT(rig.show().words(), AllOf(HasSubstr("|3|"), Not(HasSubstr("Uppercut"))));
    rig.set_phase(MatchPhase::playing);
    rig.show(3);
    EXPECT_THAT(rig.show(1).words(), HasSubstr("Uppercut"));
}

TEST(HudMatch, TheHostsAddressIsShownUntilTheMatchBegins) {
    HudRig rig;
    const HostStatus host{.addresses = {"192.0.2.7:27015"}};
    rig.model.host = &host;
    rig.match.players[1].is_bot = true;
    EXPECT_THAT(rig.show().words(), Not(HasSubstr("192.0.2.7")));
    rig.set_phase(MatchPhase::warm_up);
    EXPECT_THAT(rig.show().words(), HasSubstr("|Others can join at|192.0.2.7:27015|"));
}

TEST(HudMatch, ASpectatorSeesTheirOwnVoteAndNotThatOfWhomTheyFollow) {
    HudRig rig;
    rig.make_results();
    rig.model.watching = true;
    rig.model.watched = 1;
    rig.model.own_name = "Cy";
    rig.match.players[1].vote = 0;
    rig.match.spectators = {{.name = "Cy", .vote = 1}};
    const RecordingSurface& screen = rig.show(1);
    const auto is_lit = [&](std::string_view option) {
        return std::ranges::any_of(screen.shapes(), [&](const RecordingSurface::Mark& shape) {
            return shape.colour == hud::faded(hud::accent, 0.36F) &&
                   shape.place.contains(screen.find(option).place.centre());
        });
    };
    EXPECT_FALSE(is_lit("Rematch"));
    EXPECT_TRUE(is_lit("Brawl on Rafts"));
}

TEST(HudMatch, WhatHappenedBeforeJoiningIsNotAnnouncedButAReplayThatGoesBackIs) {
    HudRig rig;
    rig.make_side_on();
    rig.highlight(Highlight::Kind::knockout, 0, 1, "Ann knocked out Bob");
    EXPECT_THAT(rig.show(10).words(), Not(HasSubstr("knocked")));
    const std::vector<Highlight> later = std::exchange(rig.match.highlights, {});
    rig.world().tick -= 660;
    rig.show();
    rig.match.highlights = later;
    EXPECT_THAT(rig.show(1).words(), HasSubstr("K.O."));
}

TEST(HudMatch, TheResultsGiveTheWinnerTheFiguresTheVoteAndTheTally) {
    HudRig rig(4);
    rig.make_teams();
    rig.make_results();
    rig.match.players[0].score = 2;
    rig.match.players[0].figures = {1, 6};
    rig.match.players[1].vote = 1;
    rig.match.players[2].vote = 1;
    EXPECT_THAT(rig.show(1).words(),
                AllOf(HasSubstr("|3 - 2|BLUE WINS|"), HasSubstr("|GOALS|ASSISTS|SAVES|"), HasSubstr("|Ann|2|1|6|"),
                      HasSubstr("|2|2|Brawl on Rafts|"), HasSubstr("|19 s|"), HasSubstr("|Bob|3|of 4|")));
}

TEST(HudMatch, AVoteIsCastByItsNumberOrByStepping) {
    HudRig rig;
    rig.make_results();
    rig.match.players[1].vote = 0;
    EXPECT_EQ(hud::vote_for(3, rig.match), (Wish{Wish::Kind::vote, 3}));
    EXPECT_EQ(hud::vote_for(4, rig.match), std::nullopt);
    EXPECT_EQ(hud::wish_for(MatchKey::right, rig.match, 0), (Wish{Wish::Kind::vote, 0}));
    EXPECT_EQ(hud::wish_for(MatchKey::right, rig.match, 1), (Wish{Wish::Kind::vote, 1}));
    EXPECT_EQ(hud::wish_for(MatchKey::left, rig.match, 1), (Wish{Wish::Kind::vote, 3}));
}

TEST(HudMatch, TheScoreboardHasHeadingsPingAndSpectatorsAndAlwaysTheViewer) {
    HudRig rig(60);
    std::ranges::reverse(rig.match.players);
    rig.match.spectators = {{.name = "Gus"}, {.name = "Hal"}};
    rig.model.scoreboard_held = true;
    EXPECT_THAT(rig.show().words(),
                AllOf(HasSubstr("|PLAYER|POINTS|KNOCKOUTS|FALLS|PING|"), HasSubstr("|60|Ann|0|0|0|23|"),
                      HasSubstr("|WATCHING|Gus,  Hal|"), HasSubstr("60 players")));
}

TEST(HudMatch, TheResultsMarkEachRoundThatAPlayerWon) {
    HudRig rig(4);
    rig.make_results();
    rig.match.players[2].rounds_won = 2;
    const RecordingSurface& screen = rig.show(1);
    const float line = screen.find("Cy").place.centre().y;
    const auto is_mark = [&](const RecordingSurface::Mark& shape) {
        return shape.colour == hud::warm && std::abs(shape.place.centre().y - line) < 3;
    };
    EXPECT_EQ(std::ranges::count_if(screen.shapes(), is_mark), 2);
}

TEST(HudMatch, ChatIsApartFromTheFeedAndSaysWhenItIsTheTeams) {
    HudRig rig(4);
    rig.make_teams();
    rig.highlight(Highlight::Kind::knockout, 2, 3, "Cy knocked out Dee");
    rig.hud.add_chat({"Cy", "go left", 1}, rig.model.now);
    const RecordingSurface& shown = rig.show();
    EXPECT_THAT(shown.words(), HasSubstr("|Cy to team|go left|"));
    EXPECT_LT(shown.find("go left").place.high.x, rig.window.x / 2);
    EXPECT_GT(shown.find("Cy knocked out Dee").place.low.x, rig.window.x / 2);
    EXPECT_THAT(rig.show(10).words(), Not(HasSubstr("go left")));
    rig.model.is_typing = true;
    EXPECT_THAT(rig.show().words(), AllOf(HasSubstr("go left"), HasSubstr("|All|")));
}

TEST(HudMatch, ASpectatorIsToldThatTheyAreWatching) {
    HudRig rig;
    rig.model.watching = true;
    rig.model.watched = 1;
    EXPECT_THAT(rig.show().words(), AllOf(HasSubstr("|WATCHING |Bob|"), HasSubstr("|Esc|Join the game|")));
    rig.model.watched = no_entity;
    EXPECT_THAT(rig.show().words(), HasSubstr("|WATCHING |with a free camera|"));
}

TEST(HudMatch, AReplaysBarNamesItsChapterAndMarksItsKnockouts) {
    HudRig rig;
    rig.model.watching = true;
    rig.contents.chapters = {{0, "brawl on pier"}, {100, "polo on lido"}};
    rig.model.replay = {.position = 130, .duration = 200, .contents = &rig.contents};
    EXPECT_THAT(rig.show().words(), AllOf(HasSubstr("Match 2 of 2: Polo on lido"), HasSubstr("|2:10|/ 3:20|")));
    rig.contents.marks = {{20}, {50}, {50.1}, {150}};
    EXPECT_EQ(std::ranges::count(rig.show().shapes(), hud::alarm, &RecordingSurface::Mark::colour), 3);
}

TEST(HudMatch, TheNetGraphShowsWhileItIsSwitchedOnEvenUnderAMenu) {
    HudRig rig;
    ClientStats stats;
    stats.rtt_ms = 83;
    rig.model.stats = &stats;
    rig.model.is_covered = true;
    EXPECT_EQ(rig.show().words(), "|");
    rig.model.switches.net_graph = true;
    EXPECT_THAT(rig.show().words(), HasSubstr("round trip 83 ms"));
}

TEST(HudRace, ShowsTheRunningClockTheSplitsTheNextGateAndTheRestartKey) {
    HudRig rig;
    rig.make_race();
    rig.match.players[0].run->split = {rig.world().tick, 12500, 12820, 11400};
    EXPECT_THAT(rig.show(1).words(),
                AllOf(HasSubstr("|0:13.500|"), HasSubstr("|0:12.500|-0.320|your best|  +1.100|record|"),
                      HasSubstr("Next gate  41 m"), HasSubstr("|Backspace|Restart|")));
    EXPECT_LT(rig.surface.find("Next gate  41 m").place.centre().x, rig.window.x / 2);
    EXPECT_THAT(rig.show(4).words(), AllOf(HasSubstr("|0:17.500|"), Not(HasSubstr("your best"))));
    EXPECT_EQ(hud::wish_for(MatchKey::restart, rig.match, 0), (Wish{Wish::Kind::restart}));
}

TEST(HudRace, AStartTogetherEndsOnGo) {
    HudRig rig;
    rig.make_race();
    rig.set_phase(MatchPhase::countdown, 3);
    rig.show();
    EXPECT_THAT(rig.show(3).words(), HasSubstr("|GO!|"));
}

}  // namespace
}  // namespace breakwater::testing
