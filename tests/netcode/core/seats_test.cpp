// Losing the link, and coming back.
#include "server/modes/modes.h"
#include "tests/netcode/core/fixtures.h"

namespace breakwater {
namespace {

using ::testing::ElementsAre;

MatchSetup ring(const std::string& mode, float ground_extent = 20) {
    MatchSetup setup =
        match_on(MapText().floor(ground_extent).spawn({-9, 0, 0}).spawn({9, 0, 0}), {"fight.health=1"});
    setup.mode = make_mode(mode, {.round_points = 1, .match_rounds = 3});
    return setup;
}

/// Ann and Bob on a full server. Both reconnect by themselves.
class Seats : public ::testing::Test {
protected:
    explicit Seats(const std::string& mode = "sandbox")
        : match(ring(mode), {.max_players = 2, .key_ban_reason = [this](const std::string& key) {
                                 return key == banned_key ? "shoving" : "";
                             }}) {
        match.add_client({.controller = scripted("1 x\n29", 9000), .link = link_of(80), .options = ann});
        match.add_client({.join_at = 0.5, .options = {.name = "bob", .reconnect_for = 60}});
        match.run_for(5);
    }

    /// Puts Bob in the way of Ann's punches.
    void let_ann_score() {
        match.server().queue({CommandKind::place, match.client(0).id(), {0, 0, 0}});
        match.server().queue({CommandKind::place, match.client(1).id(), {1.5F, 0, 0}});
        match.run_for(1.5);
    }

    [[nodiscard]] bool ann_plays_within(Seconds limit) {
        return match.run_until([this] { return match.is_exact(0) && !match.client(0).is_reconnecting(); }, limit);
    }

    [[nodiscard]] std::size_t bodies() { return match.server().simulation().state().players.size(); }
    [[nodiscard]] const Scoreboard& board() { return match.client(1).scoreboard(); }

    std::string banned_key;
    ClientOptions ann{.name = "ann", .identity = Identity(), .reconnect_for = 60};
    VirtualMatch match;
};

TEST_F(Seats, APlayerKeepsTheirNameIdAndScoreAndComesBackFromANewAddress) {
    let_ann_score();
    const PlayerReport before = *match.report(0);
    ASSERT_EQ(before.score, 1);
    match.black_out(0, 55);
    match.run_for(20);
    EXPECT_TRUE(match.client(0).is_reconnecting());
    EXPECT_EQ(bodies(), 1);
    EXPECT_EQ(match.server().players().size(), 1);
    EXPECT_EQ(match.server().held_seats().at(0).name, "ann");
    EXPECT_EQ(match.client(1).roster().size(), 2);

    match.add_client({.options = {.name = "ann", .reconnect_for = 60}});
    match.run_for(35);
    EXPECT_THAT(match.client(2).end_reason(), HasSubstr("full")) << "nobody else can take it";
    ASSERT_TRUE(ann_plays_within(4)) << match.client(0).end_reason();
    match.run_for(1);
    const PlayerReport after = match.server().players().at(0);
    EXPECT_EQ(std::tie(after.name, after.id, after.score, after.key),
              std::tie(before.name, before.id, before.score, before.key));
    EXPECT_NE(after.address, before.address);
    EXPECT_GT(after.presses, before.presses);
    EXPECT_TRUE(match.server().departed_players().empty()) << "a resumed player is one entry";
    EXPECT_EQ(match.client(0).stats().reconnects, 1);
}

TEST_F(Seats, AnOutageOfAnyLengthIsOutlastedWithOrWithoutAChangeOfMap) {
    for (int trial = 0; trial < 24; ++trial) {
        const Seconds outage = 4 + trial * 0.5;
        match.black_out(0, outage);
        match.run_for(1);
        if (trial % 2 == 0) {
            match.change_match(ring("sandbox", static_cast<float>(21 + trial)));
        }
        match.run_for(outage - 1);
        ASSERT_TRUE(ann_plays_within(3.5)) << outage << match.client(0).end_reason();
        EXPECT_EQ(view_of(match, 0).map->hash, match.server().map().hash);
        match.run_for(1);
        EXPECT_EQ(bodies(), 2);
    }
    EXPECT_EQ(match.client(0).name(), "ann");
    EXPECT_TRUE(match.server().departed_players().empty());
}

TEST_F(Seats, IsFreedAfterAMinuteAndTheClientGivesUp) {
    match.black_out(0, 1e6);
    match.run_for(69);
    EXPECT_EQ(match.server().held_seats().size(), 1);
    match.run_for(3);
    EXPECT_TRUE(match.server().held_seats().empty());
    EXPECT_EQ(board().rows.size(), 1);
    EXPECT_EQ(match.client(1).roster().size(), 1);
    EXPECT_THAT(match.client(0).end_reason(), HasSubstr("stopped answering"));
    match.replace_client(0);
    EXPECT_TRUE(match.run_until_playing());
}

TEST_F(Seats, AGameThatIsKilledAndStartedAgainTakesItsOwnSeat) {
    let_ann_score();
    for (const Seconds pause : {2, 20}) {
        match.stall_client(0, 1e6);
        match.run_for(pause);
        match.replace_client(0, {.options = ann});
        ASSERT_TRUE(ann_plays_within(1)) << match.client(0).end_reason();
        EXPECT_EQ(match.report(0)->score, 1);
    }
}

TEST_F(Seats, AndSoDoesOneThatWasKilledBeforeAChangeOfMap) {
    match.stall_client(0, 1e6);
    match.run_for(1);
    match.change_match(ring("sandbox", 30));
    match.run_for(3);
    match.replace_client(0, {.options = ann});
    ASSERT_TRUE(ann_plays_within(1)) << match.client(0).end_reason();
    EXPECT_EQ(match.client(0).name(), "ann");
}

TEST_F(Seats, OneWhoLeavesHoldsNone) {
    match.client(0).leave();
    match.run_for(0.1);
    EXPECT_TRUE(match.server().held_seats().empty());
    EXPECT_EQ(match.server().players().size(), 1);
}

TEST_F(Seats, AKickedPlayerStaysOutEvenIfTheyMissedTheNews) {
    for (const Seconds outage : {0, 5, 15}) {
        match.black_out(0, outage);
        match.run_for(outage * 0.8);
        EXPECT_TRUE(match.server().kick("ann", "camping"));
        match.black_out(0, outage);
        match.run_for(25);
        EXPECT_THAT(match.client(0).end_reason(), HasSubstr("camping")) << outage;
        match.replace_client(0, {.options = ann});
        ASSERT_TRUE(ann_plays_within(1)) << "but may choose to join again";
    }
}

TEST_F(Seats, ABannedKeyStaysOutAtAnyAddress) {
    match.black_out(0, 12);
    banned_key = ann.identity->fingerprint();
    match.run_for(16);
    EXPECT_THAT(match.client(0).end_reason(), HasSubstr("banned from this server: shoving"));
}

class Duel : public Seats {
protected:
    Duel() : Seats("brawl") {
        for (int round = 0; round < 2; ++round) {
            let_ann_score();
            match.run_for(7);
        }
    }

    [[nodiscard]] std::string anns_rounds() { return board().rows.at(0).detail; }
};

TEST_F(Duel, WaitsAndGoesOnWithItsScore) {
    ASSERT_EQ(anns_rounds(), "2 of 3 rounds");
    match.black_out(0, 30);
    match.run_for(29);
    EXPECT_THAT(board().headline, ::testing::StartsWith("Waiting for ann, "));
    EXPECT_EQ(anns_rounds(), "2 of 3 rounds, away");
    match.run_for(9);
    EXPECT_THAT(board().headline, ::testing::StartsWith("Round 3, 1:"));
    EXPECT_EQ(anns_rounds(), "2 of 3 rounds");
    let_ann_score();
    EXPECT_EQ(board().headline, "ann wins the brawl");
}

TEST_F(Duel, WaitsAMinuteInAllForEachPlayer) {
    match.black_out(0, 50);
    match.run_for(60);
    ASSERT_EQ(anns_rounds(), "2 of 3 rounds");
    match.black_out(0, 50);
    match.run_for(25);
    EXPECT_THAT(board().headline, ::testing::StartsWith("Waiting for ann"));
    match.run_for(10);
    EXPECT_EQ(board().headline, "Waiting for an opponent");
    EXPECT_FALSE(match.true_player(1)->frozen);
    match.run_for(25);
    EXPECT_THAT(board().headline, ::testing::StartsWith("Round 1"));
}

TEST_F(Duel, EvenABriefAbsenceCostsTenSecondsOfThatMinute) {
    for (int restarts = 0; restarts < 3; ++restarts) {
        match.stall_client(0, 1e6);
        match.run_for(1.5);
        match.replace_client(0, {.link = link_of(80), .options = ann});
        match.run_for(5);
    }
    match.black_out(0, 50);
    match.run_for(12);
    EXPECT_THAT(board().headline, ::testing::StartsWith("Waiting for ann, 2"));
}

TEST(Seat, TwoWindowsUnderOneKeyAreTwoAndEachGetsItsOwnBack) {
    VirtualMatch match(ring("sandbox"));
    const ClientOptions options{.name = "ann", .identity = Identity(), .reconnect_for = 60};
    match.add_client({.options = options});
    match.add_client({.join_at = 1, .options = options});
    match.run_for(2);
    match.black_out(0, 30);
    match.black_out(1, 15);
    match.run_for(35);
    ASSERT_TRUE(match.run_until_playing());
    EXPECT_EQ(match.client(0).name(), "ann");
    EXPECT_EQ(match.client(1).name(), "ann-2");
}

TEST(Seat, IsNotHeldForAPlainClientOrOneThatWillNotReturn) {
    VirtualMatch match(ring("sandbox"));
    match.add_client({.options = {.sealed = false, .reconnect_for = 60}});
    match.add_client();
    ASSERT_TRUE(match.run_until_playing());
    match.black_out(0, 1e6);
    match.black_out(1, 1e6);
    match.run_for(11);
    EXPECT_EQ(match.server().departed_players().size(), 2);
    EXPECT_TRUE(match.server().held_seats().empty());
    EXPECT_THAT(match.client(1).end_reason(), HasSubstr("stopped answering"));
}

TEST(Seat, AfterARestartTheClientRejoinsUnlessTheKeyHasChanged) {
    MemoryNetwork network;
    const auto controller = restless();
    Client client(network.connect(), *controller, {.reconnect_for = 60});
    Seconds now = 0;
    const auto serve_and_stop = [&](const Identity& identity) {
        Server server(network.server(), {.identity = identity}, ring("sandbox"));
        for (const Seconds end = now + 5; now < end; now += 1.0 / 60) {
            client.update(now);
            server.tick(now);
        }
        const ClientPhase phase = client.phase();
        server.stop("the server is shutting down");
        return phase;
    };
    const Identity identity;
    EXPECT_EQ(serve_and_stop(identity), ClientPhase::playing);
    EXPECT_EQ(serve_and_stop(identity), ClientPhase::playing);
    EXPECT_EQ(serve_and_stop(Identity()), ClientPhase::ended);
    EXPECT_THAT(client.end_reason(), HasSubstr(identity.fingerprint() + " was expected"));
}

TEST(Outage, OfUpToSevenSecondsAcrossAChangeOfMapDropsNobody) {
    for (const double latency_ms : {10, 80, 200}) {
        for (const Seconds outage : {5.0, 6.0, 7.0}) {
            VirtualMatch match(ring("sandbox"));
            match.add_client({.link = link_of(latency_ms)});
            match.run_for(4);
            match.black_out(0, outage);
            match.run_for(1);
            match.change_match(ring("sandbox", 30));
            match.run_for(outage + 0.5);
            EXPECT_TRUE(match.is_exact(0)) << latency_ms << " " << outage << match.client(0).end_reason();
        }
    }
}

TEST(Outage, ALiveSettingInsideOneCostsAFewCorrections) {
    for (const Seconds outage : {5.0, 5.1, 6.0, 7.0}) {
        VirtualMatch match(match_on(MapText().floor(2000).spawn({})));
        match.add_client({.controller = scripted("9999 forward jump turn=1"), .link = link_of(80)});
        match.run_for(4);
        match.black_out(0, outage);
        match.run_for(1);
        Tuning tuning = match.server().latest_tuning();
        tuning.move.gravity = 9;
        match.server().change_tuning(tuning);
        match.run_for(outage + 6);
        EXPECT_LE(match.client(0).stats().corrections, 25) << outage;
        EXPECT_TRUE(match.is_exact(0));
    }
}

TEST(Admission, ABanMadeAtAnyMomentOfJoiningHolds) {
    for (int tenths = 0; tenths < 25; ++tenths) {
        std::string reason;
        VirtualMatch match(ring("sandbox"), {.ban_reason = [&reason](const std::string&) { return reason; }});
        match.add_client({.link = link_of(600)});
        match.run_for(tenths / 10.0);
        reason = "spamming";
        // As the console's ban does, kick those who have already joined.
        for (const PlayerReport& player : match.server().players()) {
            match.server().kick(player.name, reason);
        }
        match.run_for(3);
        EXPECT_THAT(match.client(0).end_reason(), HasSubstr("spamming")) << tenths;
    }
}

TEST(Admission, AnIdlePlayerGivesWayOnAFullServerOnlyIfTheHostSaysSo) {
    for (const Seconds idle_seconds : {0, 20}) {
        VirtualMatch match(ring("sandbox"), {.max_players = 2, .idle_seconds = idle_seconds});
        match.add_client({.controller = scripted("600\n1 turn=1", 99)});
        match.add_client({.join_at = 1});
        match.add_client({.join_at = 15});
        match.add_client({.join_at = 40});
        match.run_for(39);
        EXPECT_THAT(match.client(2).end_reason(), HasSubstr("full"));
        EXPECT_EQ(match.client(1).phase(), ClientPhase::playing) << "nobody needs the place yet";
        match.run_for(3);
        EXPECT_EQ(match.client(idle_seconds > 0 ? 3 : 1).phase(), ClientPhase::playing);
        EXPECT_THAT(match.client(idle_seconds > 0 ? 1 : 3).end_reason(),
                    HasSubstr(idle_seconds > 0 ? "idle" : "full"));
        EXPECT_TRUE(match.is_exact(0));
        EXPECT_EQ(match.client(0).roster().at(1).name, idle_seconds > 0 ? "bot-4" : "bot-2");
        EXPECT_EQ(match.client(0).scoreboard().rows.size(), 2);
    }
}

TEST(Admission, ANameThatLooksLikeAnothersGetsANumber) {
    VirtualMatch match(ring("sandbox"));
    int order = 0;
    for (const char* name : {"Zoë", "Zo\u200Dë", "Z\u043Eë", "Zoe\u0308", "Zoe", "\u3164"}) {
        match.add_client({.join_at = 0.2 * order++, .options = {.name = name}});
    }
    ASSERT_TRUE(match.run_until_playing());
    std::vector<std::string> names;
    for (const PlayerReport& player : match.server().players()) {
        names.push_back(player.name);
    }
    EXPECT_THAT(names, ElementsAre("Zoë", "Zo\u200Dë-2", "Z\u043Eë-3", "Zoe\u0308-4", "Zoe", "player"));
}

TEST(Admission, OnlyAListedKeyMayManage) {
    const Identity admin;
    VirtualMatch match(ring("sandbox"), {.admins = {admin.fingerprint()}});
    match.add_client({.options = {.name = "ann", .identity = admin}});
    match.add_client();
    ASSERT_TRUE(match.run_until_playing());
    for (const int client : {0, 1}) {
        EXPECT_EQ(match.client(client).is_admin(), client == 0);
        match.client(client).manage("next");
    }
    match.run_for(0.1);
    const std::vector<ChatLine> lines = match.server().take_admin_lines();
    ASSERT_EQ(lines.size(), 1);
    EXPECT_EQ(lines[0].speaker + ": " + lines[0].text, "ann: next");
}

}  // namespace
}  // namespace breakwater
