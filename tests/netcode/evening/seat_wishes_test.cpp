// Changing one's name, colour and seat in a game.
#include "shared/math/random.h"
#include "tests/netcode/evening/party.h"

namespace breakwater {
namespace {

using ::testing::Contains;
using ::testing::Not;

void rename(Party& party, int number, const std::string& name) {
    party.client(number).wish({.kind = Wish::Kind::rename, .text = name});
    party.run_for(0.6);
}

TEST(Rename, ShowsEverywhereAndHasTheChecksOfJoining) {
    Party party(short_brawl(), {"ann", "bo"});
    rename(party, 1, "Zoe");
    EXPECT_EQ(party.seat(1).name, "Zoe");
    EXPECT_EQ(party.client(0).roster().at(1).name, "Zoe");
    EXPECT_EQ(party.client(1).name(), "Zoe");
    EXPECT_THAT(party.chat_of(0), Contains("bo is now Zoe"));

    rename(party, 1, "\u0430nn");
    EXPECT_EQ(party.seat(1).name, "\u0430nn-2") << "it only looks like ann";
    rename(party, 1, " \u3164");
    EXPECT_EQ(party.seat(1).name, "player");
}

TEST(Rename, IsLimitedToAFewAtOnce) {
    Party party(short_brawl(), {"ann"});
    for (const char* name : {"a", "b", "c", "d", "e"}) {
        party.client(0).wish({.kind = Wish::Kind::rename, .text = name});
    }
    party.run_for(0.6);
    EXPECT_EQ(party.seat(0).name, "d");
    EXPECT_THAT(party.chat_of(0), Contains(HasSubstr("try again")));
    party.run_for(5);
    rename(party, 0, "e");
    EXPECT_EQ(party.seat(0).name, "e");
}

TEST(Rename, OutlastsAReconnectAsTheColourDoes) {
    Party party(short_brawl(), {"ann", "bo"});
    rename(party, 1, "cy");
    party.wish(1, Wish::Kind::colour, 7);
    party.wish(1, Wish::Kind::colour, colour_count + 1);
    party.black_out(1, 12);
    party.run_for(16);
    ASSERT_EQ(party.client(1).stats().reconnects, 1);
    EXPECT_EQ(party.seat(1).name, "cy");
    EXPECT_EQ(party.seat(1).colour, 7);
}

TEST(Watching, APlayerStepsOutAndBackIn) {
    Party party(short_brawl(), {"ann", "bo", "cy"});
    party.wish(1, Wish::Kind::watch, 1);
    EXPECT_EQ(party.client(1).phase(), ClientPhase::playing);
    EXPECT_EQ(party.client(1).id(), no_entity);
    EXPECT_EQ(party.server().simulation().state().players.size(), 2U);
    EXPECT_EQ(party.client(0).status().players.size(), 2U);
    EXPECT_EQ(party.client(0).status().spectators.at(0).name, "bo");
    EXPECT_THAT(party.chat_of(0), ::testing::AllOf(Contains("bo is watching"), Not(Contains("bo left"))));

    party.black_out(1, 12);
    party.run_for(16);
    EXPECT_EQ(party.client(0).status().spectators.size(), 1U) << "after a lost link they still watch";

    party.wish(1, Wish::Kind::watch, 0);
    party.run_for(2);
    EXPECT_TRUE(party.is_exact(1));
    EXPECT_EQ(party.seat(1).name, "bo");
    EXPECT_EQ(party.client(0).roster().size(), 3U);
    EXPECT_TRUE(party.client(0).status().spectators.empty());
}

TEST(Watching, EitherWayNeedsRoomAndSaysSo) {
    Party party(short_brawl(), {"ann"}, {.max_players = 1, .max_spectators = 1});
    party.add_client({.options = {.name = "fan", .spectator = true}});
    ASSERT_TRUE(party.run_until_playing());
    party.wish(0, Wish::Kind::watch, 1);
    party.wish(1, Wish::Kind::watch, 0);
    EXPECT_THAT(party.chat_of(0), Contains("You cannot watch now: the server is full (1 spectators)."));
    EXPECT_THAT(party.chat_of(1), Contains("You cannot play now: the server is full (1 players)."));
    EXPECT_TRUE(party.server().kick("fan", "heckling"));
}

TEST(Watching, ASwitchWhileTheWaterIsStillArrivingDropsNobody) {
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        VirtualMatch match(MatchSetup{load_game_map("harbour"), load_rules({})}, {.seed = seed});
        match.add_client({.controller = make_brain("swim", 1, 0)});
        match.run_for(6);
        Client& guest = match.client(match.add_client({.link = link_of(150, 40, 0.2)}));
        ASSERT_TRUE(match.run_until_playing(30));
        guest.wish({Wish::Kind::watch, 1});
        match.run_until([&] { return guest.phase() == ClientPhase::playing && guest.id() == no_entity; }, 20);
        match.run_for(2);
        EXPECT_EQ(guest.phase(), ClientPhase::playing) << "seed " << seed << ": " << guest.end_reason();
        EXPECT_EQ(guest.id(), no_entity) << "seed " << seed;
    }
}

TEST(Watching, ManyWhoSwitchAtOnceTakeTurns) {
    Party party(short_brawl(), {"ann", "bo", "cy", "di"});
    for (int number = 0; number < 4; ++number) {
        party.client(number).wish({Wish::Kind::watch, 1});
    }
    std::size_t watching = 0;
    party.run_for(2, [&] {
        const std::size_t now_watching = 4 - party.server().simulation().state().players.size();
        EXPECT_LE(now_watching, watching + 1);
        watching = now_watching;
    });
    EXPECT_EQ(watching, 4U);
}

TEST(Watching, ASpectatorsLineToTheirTeamReachesNobody) {
    MatchSetup setup = match_on(yard());
    setup.mode = make_mode("brawl", {.teams = true});
    Party party(std::move(setup), {"ann", "bo", "cy"});
    party.wish(2, Wish::Kind::watch, 1);
    party.client(2).say_to_team("he is behind you");
    party.run_for(0.6);
    EXPECT_THAT(party.chat_of(0), Not(Contains(HasSubstr("behind"))));
    EXPECT_THAT(party.chat_of(2), Contains("That line was not sent: you are in no team."));
}

TEST(Wishes, AtRandomOverABadLinkDropNobodyAndLeaveOneBodyForEachPlayer) {
    for (const std::string& mode : mode_names()) {
        SCOPED_TRACE(mode);
        MatchSetup setup = match_on(yard());
        setup.mode = make_mode(mode, {.teams = true, .race_together = true, .ready_check = true});
        Party party(std::move(setup), {"ann", "bo"}, {.max_players = 2});
        Random random(mode.size());
        party.transport(1).conditions() = link_of(120, 40, 0.05);
        for (int step = 0; step < 40; ++step) {
            const auto kind = static_cast<Wish::Kind>(random.below(static_cast<int>(Wish::Kind::choose) + 1));
            party.client(random.below(2))
                .wish({step % 4 == 0 ? Wish::Kind::watch : kind, static_cast<std::uint8_t>(random.below(2)), "bo"});
            party.run_for(random.between(0, 0.15F));
        }
        party.run_for(2);
        ASSERT_TRUE(party.run_until_playing()) << party.client(0).end_reason() << party.client(1).end_reason();
        EXPECT_EQ(party.client(0).stats().reconnects + party.client(1).stats().reconnects, 0);
        const MatchStatus& status = party.client(0).status();
        EXPECT_EQ(status.players.size(), party.server().simulation().state().players.size());
        EXPECT_EQ(status.players.size(), party.client(0).roster().size());
        EXPECT_EQ(status.players.size() + status.spectators.size(), 2 + party.server().bots().size());
    }
}

}  // namespace
}  // namespace breakwater
