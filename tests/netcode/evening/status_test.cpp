// What clients are told of a match, and what they may ask of it.
#include "server/modes/best_times.h"
#include "shared/net/messages.h"
#include "tests/netcode/evening/party.h"

namespace breakwater {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::Not;

MatchSetup brawl_with_a_poll() {
    MatchSetup setup = short_brawl({.votes = true});
    setup.poll_options = {{"Rematch", "yard", "brawl"}, {"Race", "harbour", "race"}, {"Polo", "lido", "polo"}};
    return setup;
}

TEST(Status, TakesAMatchFromTheReadyCheckToTheResultsAndTheTally) {
    Party party(short_brawl({.ready_check = true}), {"ann", "bo"});
    for (const int loser : {1, 1, 0}) {
        ASSERT_TRUE(party.run_to(MatchPhase::warm_up));
        party.wish(1, Wish::Kind::ready);
        EXPECT_TRUE(party.seat(1).is_ready);
        EXPECT_FALSE(party.seat(0).is_ready);
        party.wish(0, Wish::Kind::ready);
        EXPECT_EQ(party.client(0).status().phase, MatchPhase::countdown);
        ASSERT_TRUE(party.run_to(MatchPhase::playing));
        party.drop_out_of_the_ring(loser);
        ASSERT_TRUE(party.run_to(MatchPhase::results, 0.15)) << "news does not wait for the next regular look";
        EXPECT_EQ(party.client(0).status().winner, party.client(1 - loser).id());
    }
    party.change_match(short_brawl());
    party.run_for(2);
    EXPECT_THAT(party.client(1).status().tally, ElementsAre(TallyRow{"ann", 2, 3}, TallyRow{"bo", 1, 3}));
}

TEST(Status, CarriesKnockoutsWhileEveryClientStillHasThemAsChat) {
    Party party(short_brawl({.ready_check = true}), {"ann"});
    party.add_client({.options = {.name = "old", .simulate = false, .sealed = false}});
    party.wish(0, Wish::Kind::ready);
    ASSERT_TRUE(party.run_to(MatchPhase::playing, 5)) << "a client that cannot press ready is not waited for";
    party.drop_out_of_the_ring(0);
    party.run_for(1);
    EXPECT_EQ(party.client(0).status().highlights.at(1).text, "ann fell out of the ring");
    EXPECT_THAT(party.client(0).take_chat(),
                Contains(::testing::FieldsAre("", "ann fell out of the ring", 0, true)));
    EXPECT_THAT(party.chat_of(1), Contains("ann fell out of the ring"));
    EXPECT_EQ(party.client(1).scoreboard().headline, "old wins the brawl");
    EXPECT_EQ(party.client(1).status(), MatchStatus{});
}

class OnlyAScoreboard final : public Mode {
public:
    [[nodiscard]] std::string_view name() const override { return "tag"; }
    void on_join(ModeHost& /*host*/, EntityId player) override { rows_.push_back({player, 7, "it"}); }
    void on_leave(ModeHost& /*host*/, EntityId /*player*/) override {}
    void after_tick(ModeHost& /*host*/) override {}
    [[nodiscard]] Scoreboard scoreboard() const override { return {"Tag", rows_}; }

private:
    std::vector<ScoreRow> rows_;
};

TEST(Status, OfAModeThatHasOnlyAScoreboardHasNamesPingsAndSpectators) {
    MatchSetup setup = short_brawl();
    setup.mode = std::make_unique<OnlyAScoreboard>();
    Party party(std::move(setup), {"ann"});
    party.add_client({.link = link_of(150), .options = {.name = "fan", .spectator = true}});
    party.run_for(7);
    const MatchStatus& status = party.client(1).status();
    EXPECT_EQ(status.headline, "Tag");
    const SeatStatus& ann = status.players.at(0);
    EXPECT_EQ(std::tie(ann.name, ann.score, ann.detail), std::tuple("ann", 7, "it"));
    EXPECT_NEAR(ann.ping_ms, 40, 35);
    EXPECT_EQ(status.spectators.at(0).name, "fan");
    EXPECT_NEAR(status.spectators.at(0).ping_ms, 150, 35);
}

TEST(Status, OnALargeServerListsTheLeadersAndTheOneWhomItTells) {
    MatchSetup setup = short_brawl();
    setup.mode = make_mode("sandbox");
    VirtualMatch match(std::move(setup), {.max_players = 80});
    for (std::size_t bot = 0; bot < max_listed_seats; ++bot) {
        match.add_client({.options = {.simulate = false, .sealed = false}});
    }
    const int last = match.add_client({.join_at = 0.5});
    match.run_for(1.6);
    EXPECT_EQ(match.server().status().players.size(), max_listed_seats + 1);
    EXPECT_NE(match.client(last).status().player(match.client(last).id()), nullptr);
}

TEST(Status, CostsLittleInAFightOfBotsThatStartsOnceSomeoneWatches) {
    MatchSetup setup = match_on(yard());
    setup.mode = make_mode("brawl", {.round_points = 100, .ready_check = true, .warmup_seconds = 1});
    VirtualMatch match(std::move(setup), {}, {.fill = 8});
    match.run_for(2);
    EXPECT_EQ(match.server().status().phase, MatchPhase::warm_up);
    const Client& fan = match.client(match.add_client({.options = {.spectator = true}}));
    ASSERT_TRUE(match.run_until([&] { return fan.status().phase == MatchPhase::playing; }, 5));

    constexpr int seconds = 20;
    // The client's own count of bytes lumps these with the snapshots' headers and events.
    MatchStatus status = fan.status();
    Scoreboard scoreboard = fan.scoreboard();
    std::size_t bytes = 0;
    for (int tick = 0; tick < seconds * 60; ++tick) {
        match.run_for(1.0 / 60);
        bytes += fan.status() != status ? encode(fan.status()).size() : 0;
        bytes += fan.scoreboard() != scoreboard ? encode(fan.scoreboard()).size() : 0;
        status = fan.status();
        scoreboard = fan.scoreboard();
    }
    EXPECT_GT(fan.status().players.at(0).score, 0);
    const auto bytes_per_second = bytes / seconds;
    std::printf("the status and the scoreboard cost %d bytes a second\n", static_cast<int>(bytes_per_second));
    EXPECT_LT(bytes_per_second, 2000);
}

TEST(Votes, EveryoneHasOneAndTheLastEndsTheResultsEarly) {
    Party party(brawl_with_a_poll(), {"ann", "bo"});
    const int fan = party.add_client({.options = {.name = "fan", .spectator = true}});
    ASSERT_TRUE(party.run_to(MatchPhase::playing));
    party.wish(0, Wish::Kind::vote, 1);
    EXPECT_EQ(party.server().poll_leader(), std::nullopt) << "the poll is not open yet";
    party.drop_out_of_the_ring(1);
    ASSERT_TRUE(party.run_to(MatchPhase::results));
    EXPECT_EQ(party.client(0).status().poll.options.size(), 3U);

    party.wish(0, Wish::Kind::vote, 2);
    party.wish(1, Wish::Kind::vote, 0);
    party.wish(fan, Wish::Kind::vote, 3);
    EXPECT_EQ(party.server().poll_leader(), 2U) << "a tie goes to the first";
    EXPECT_EQ(party.seat(1).vote, 0);
    party.run_for(8);
    EXPECT_FALSE(party.server().match_finished());

    party.wish(fan, Wish::Kind::vote, 0);
    EXPECT_EQ(party.server().poll_leader(), 0U);
    party.run_for(2);
    EXPECT_TRUE(party.server().match_finished());
}

TEST(Votes, ThatNobodyCastsEndAfterTwentySeconds) {
    Party party(brawl_with_a_poll(), {"ann", "bo"});
    ASSERT_TRUE(party.run_to(MatchPhase::playing));
    party.drop_out_of_the_ring(1);
    party.run_for(19.8);
    EXPECT_FALSE(party.server().match_finished());
    party.run_for(0.4);
    EXPECT_TRUE(party.server().match_finished());
    EXPECT_EQ(party.client(0).status().phase, MatchPhase::results) << "they stay up while the next match loads";
}

TEST(TeamPlay, ChatStaysInTheTeam) {
    Party party(short_brawl({.teams = true}), {"ann", "bo", "cy"});
    party.client(0).say_to_team("go left");
    party.run_for(0.5);
    const ChatLine heard = party.client(2).take_chat().back();
    EXPECT_EQ(std::tie(heard.speaker, heard.text, heard.team), std::tuple("ann", "go left", 1));
    EXPECT_THAT(party.chat_of(1), Not(Contains(HasSubstr("go left"))));
}

TEST(TeamPlay, AChosenTeamIsKeptAcrossAReconnectAndIntoTheNextMatch) {
    const ModeOptions options{.teams = true, .ready_check = true};
    Party party(short_brawl(options), {"ann", "bo", "cy", "di"});
    party.wish(3, Wish::Kind::team, 1);
    party.black_out(3, 12);
    party.run_for(11.5);
    EXPECT_TRUE(party.seat(3).is_away);
    party.run_for(4);
    ASSERT_NE(party.true_player(3), nullptr);
    EXPECT_EQ(party.true_player(3)->team, 1);

    party.change_match(short_brawl(options));
    party.run_for(2);
    for (int number = 0; number < 4; ++number) {
        EXPECT_EQ(party.seat(number).team, number == 1 ? 2 : 1);
    }
}

TEST(Ghost, ReachesThoseWhoAreThereAndThoseWhoComeLater) {
    const auto times = std::make_shared<BestTimes>("");
    MatchSetup setup = short_brawl();
    setup.mode = make_mode("race", {.best_times = times});
    Party party(std::move(setup), {"ann"});
    const RaceGhost ghost{"cy", 60'000, std::vector<RaceGhost::TrailPoint>(1200, {{1, 2, 3}, 45})};
    times->add_ghost(ghost);
    party.run_for(1);
    party.add_client();
    party.run_for(2);
    EXPECT_EQ(party.client(0).race_ghost(), ghost);
    EXPECT_EQ(party.client(1).race_ghost(), ghost);
}

}  // namespace
}  // namespace breakwater
