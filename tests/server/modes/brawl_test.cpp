#include <gmock/gmock.h>

#include "shared/settings/catalogue.h"
#include "shared/text/input_error.h"
#include "tests/server/modes/hosted_ring.h"

namespace breakwater::testing {
namespace {

using ::testing::Contains;

constexpr int ticks_per_second = 60;

/// Two players, whom one jab knocks out.
struct Bout : HostedRing {
    explicit Bout(std::string_view mode = "brawl", const ModeOptions& options = {.round_points = 2})
        : HostedRing(mode, options, MapText().floor(20).spawn({-10, 5, 0}).spawn({10, 5, 0}),
                     classic_rules({"fight.health=5"})) {}

    void await_the_bell() {
        for (int tick = 0; tick < 20 * ticks_per_second && scoreboard().headline.find(':') == std::string::npos;
             ++tick) {
            run(1);
        }
        run(1);
    }

    void knock_out(EntityId winner, EntityId loser) {
        place(winner, {});
        place(loser, {1.5F, 0, 0});
        play(winner, "1 x; 14");
    }

    EntityId ann = enter();
    EntityId bo = enter();
};

TEST(Modes, AreFoundByNameInAnyCase) {
    EXPECT_EQ(mode_names(), (Names{"sandbox", "brawl", "race", "polo", "training", "tutorial"}));
    for (const std::string& name : mode_names()) {
        EXPECT_EQ(make_mode(name)->name(), name);
    }
    EXPECT_EQ(make_mode("Brawl ")->name(), "brawl");
    EXPECT_THAT([] { make_mode("brawll"); },
                ::testing::ThrowsMessage<InputError>(::testing::HasSubstr("choose one of sandbox, brawl, race")));
}

TEST(Modes, AreThoseOfTheCatalogue) {
    Names listed;
    for (const ModeCard& card : mode_cards()) {
        listed.emplace_back(card.name);
    }
    EXPECT_THAT(mode_names(), ::testing::UnorderedElementsAreArray(listed));
}

TEST(Sandbox, CountsKnockouts) {
    Bout bout("sandbox");
    bout.knock_out(bout.bo, bout.ann);
    EXPECT_EQ(bout.scoreboard().rows, (std::vector<ScoreRow>{{bout.bo, 1}, {bout.ann, 0}}));
}

TEST(Brawl, HoldsEveryoneUntilTheBell) {
    Bout bout;
    bout.run(2);
    EXPECT_EQ(bout.scoreboard().headline, "Round 1 in 3");
    const EntityId latecomer = bout.enter();
    bout.run(1);
    EXPECT_TRUE(bout.player(bout.ann).frozen && bout.player(latecomer).frozen);
    bout.await_the_bell();
    EXPECT_FALSE(bout.player(bout.ann).frozen || bout.player(latecomer).frozen);
}

struct SideOnBout : HostedRing {
    explicit SideOnBout(bool ready_check)
        : HostedRing(
              "brawl", {.round_points = 2, .ready_check = ready_check},
              MapText().floor(50).spawn({-2, 0, 0}).spawn({2, 0, 0}, 180).spawn({30, 0, 0}).spawn({40, 0, 0}),
              classic_rules({"fight.health=5", "game.plane=true"})) {
        wish(ann, Wish::Kind::ready);
        wish(bo, Wish::Kind::ready);
        run_to(MatchPhase::playing);
    }

    void let_ann_score() {
        place(ann, {10, 0, 0});
        place(bo, {11.5F, 0, 0});
        play(ann, "2; 1 x; 14");
    }

    [[nodiscard]] std::pair<float, float> places() { return {player(ann).position.x, player(bo).position.x}; }

    EntityId ann = enter();
    EntityId bo = enter();
};

TEST(Brawl, A2DDuelStartsEachPointFaceToFace) {
    SideOnBout bout(true);
    EXPECT_EQ(bout.places(), std::pair(-2.0F, 2.0F));
    bout.let_ann_score();
    EXPECT_EQ(bout.status().phase, MatchPhase::interlude);
    ASSERT_GT(bout.run_to(MatchPhase::playing), 0);
    EXPECT_EQ(bout.places(), std::pair(-2.0F, 2.0F));
    EXPECT_EQ(bout.status().headline, "Round 1");
    EXPECT_EQ(bout.seat(bout.ann).score, 1);

    bout.let_ann_score();
    ASSERT_GT(bout.run_to(MatchPhase::playing), 0);
    EXPECT_EQ(bout.status().headline, "Round 2");
    EXPECT_EQ(bout.seat(bout.ann).score, 0);
}

TEST(Brawl, WithNoReadyCheckAKnockoutIn2DDoesNotStopPlay) {
    SideOnBout bout(false);
    bout.let_ann_score();
    EXPECT_EQ(bout.seat(bout.ann).score, 1);
    EXPECT_EQ(bout.status().phase, MatchPhase::playing);
}

TEST(Brawl, PointsWinRoundsAndRoundsWinTheMatch) {
    Bout bout;
    for (const EntityId winner : {bout.bo, bout.ann, bout.bo}) {
        bout.await_the_bell();
        bout.knock_out(winner, winner == bout.bo ? bout.ann : bout.bo);
        bout.knock_out(winner, winner == bout.bo ? bout.ann : bout.bo);
    }
    EXPECT_THAT(bout.announcements, Contains("P1 knocked out P0").Times(4));
    EXPECT_THAT(bout.announcements, Contains("P0 wins round 2"));
    EXPECT_EQ(bout.scoreboard(),
              (Scoreboard{"P1 wins the brawl", {{bout.bo, 2, "2 of 2 rounds"}, {bout.ann, 0, "1 of 2 rounds"}}}));
    EXPECT_FALSE(bout.finished);
    bout.run(9 * ticks_per_second);
    EXPECT_TRUE(bout.finished);
    EXPECT_EQ(bout.scoreboard().rows.at(0).detail, "0 of 2 rounds") << "with no rotation, it begins again";
}

TEST(Brawl, EachKnockoutAndRoundIsAHighlightAndTheResultsHaveEveryonesFigures) {
    Bout bout("brawl", {.round_points = 1});
    for (const EntityId winner : {bout.bo, bout.ann, bout.bo}) {
        bout.await_the_bell();
        bout.knock_out(winner, winner == bout.bo ? bout.ann : bout.bo);
    }
    const MatchStatus status = bout.status();
    Names texts;
    for (const Highlight& highlight : status.highlights) {
        texts.push_back(std::to_string(highlight.number) + " " + highlight.text);
    }
    EXPECT_EQ(texts, (Names{"2 P1 knocked out P0", "3 P1 wins round 1", "4 Fight!", "5 P0 knocked out P1",
                            "6 P0 wins round 2", "7 Fight!", "8 P1 knocked out P0", "9 P1 wins the brawl"}));
    EXPECT_EQ(status.highlights.at(0).player, bout.bo);
    EXPECT_EQ(status.highlights.at(0).other, bout.ann);
    EXPECT_EQ(status.phase, MatchPhase::results);
    EXPECT_EQ(status.winner, bout.bo);
    EXPECT_EQ(status.columns.at(2).heading, "Damage");
    EXPECT_EQ(status.players.at(0).figures, (std::vector{2, 1, 10, 1}));
    EXPECT_EQ(status.players.at(1).figures, (std::vector{1, 2, 5, 1}));
}

TEST(Brawl, InTeamsAKnockoutCountsForTheTeamAndNobodyHurtsATeamMate) {
    Bout bout("brawl", {.round_points = 2, .match_rounds = 1, .teams = true});
    const EntityId cy = bout.enter();
    bout.await_the_bell();
    ASSERT_EQ(bout.player(cy).team, bout.player(bout.ann).team);
    bout.knock_out(bout.ann, cy);
    EXPECT_EQ(bout.health(cy), 5);

    bout.place(cy, {0, 15, 0});
    bout.knock_out(bout.ann, bout.bo);
    EXPECT_EQ(bout.status().teams.at(0), (TeamStatus{"Blue", 1, 0}));
    bout.place(bout.ann, {0, -15, 0});
    bout.knock_out(cy, bout.bo);
    EXPECT_EQ(bout.status().winning_team, 1);
    EXPECT_EQ(bout.scoreboard().headline, "Blue wins the brawl");
    EXPECT_EQ(bout.scoreboard().rows.back().detail, "Orange, 0 of 1 rounds");
}

TEST(Brawl, ARingOutScoresAndAFallCosts) {
    Bout bout;
    bout.await_the_bell();
    Tuning tough = bout.simulation().rules().tuning;
    tough.fight.health = 100;
    bout.set_tuning(tough);
    bout.place(bout.ann, {17.5F, 0, 0});
    bout.place(bout.bo, {19, 0, 0});
    bout.play(bout.ann, "1 b; 300");
    bout.place(bout.bo, {30, 0, 0});
    bout.run(300);
    EXPECT_THAT(bout.announcements, Contains("P0 threw P1 out of the ring"));
    EXPECT_EQ(bout.scoreboard().rows.at(0).score, 1);
    EXPECT_EQ(bout.scoreboard().rows.at(1).score, -1);
}

TEST(Brawl, ATieAtTheTimeLimitGoesToTheNextToLead) {
    Bout bout("brawl", {.round_seconds = 1});
    bout.await_the_bell();
    bout.run(2 * ticks_per_second);
    EXPECT_EQ(bout.scoreboard().headline, "Round 1: the next to lead wins");
    bout.knock_out(bout.bo, bout.ann);
    EXPECT_EQ(bout.scoreboard().headline, "P1 wins round 1");
}

TEST(Brawl, APlayerLeftAloneIsFreedAndWaits) {
    Bout bout;
    bout.run(10);
    bout.leave(bout.bo);
    bout.run(2);
    EXPECT_FALSE(bout.player(bout.ann).frozen);
    EXPECT_EQ(bout.scoreboard(), (Scoreboard{"Waiting for an opponent", {{bout.ann, 0, "0 of 2 rounds"}}}));
}

}  // namespace
}  // namespace breakwater::testing
