#include "server/modes/modes.h"
#include "shared/net/messages.h"
#include "shared/sim/devices/device_motion.h"
#include "shared/sim/fields.h"
#include "tests/netcode/core/fixtures.h"

namespace breakwater {
namespace {

std::string reason_for_refusing(ServerOptions server, ClientOptions client) {
    VirtualMatch match(match_on(yard()), std::move(server));
    match.add_client({.options = std::move(client)});
    match.run_for(1);
    return match.client(0).end_reason();
}

TEST(Joining, EachRefusalSaysWhichItWas) {
    EXPECT_EQ(reason_for_refusing({.password = "kelp"}, {.password = "kelp"}), "");
    EXPECT_THAT(reason_for_refusing({.password = "kelp"}, {.password = "Kelp"}), HasSubstr("wrong password"));
    EXPECT_THAT(reason_for_refusing({.password = "kelp"}, {}), HasSubstr("needs a password"));
    EXPECT_THAT(reason_for_refusing({.max_spectators = 0}, {.spectator = true}), HasSubstr("full"));
    EXPECT_THAT(reason_for_refusing({.ban_reason = [](const std::string&) { return "shoving"; }}, {}),
                HasSubstr("banned from this server: shoving"));
}

TEST(Joining, OneTooManyIsToldWithinASecondThatTheServerIsFull) {
    VirtualMatch match(match_on(yard()), {.max_players = 2});
    for (int i = 0; i < 3; ++i) {
        match.add_client({.join_at = i * 0.1});
    }
    match.run_for(1.2);
    EXPECT_EQ(match.client(1).phase(), ClientPhase::playing);
    EXPECT_THAT(match.client(2).end_reason(), HasSubstr("full (2 players)"));
}

TEST(Joining, SixtyFourJoinTogetherThroughAPassword) {
    VirtualMatch match(match_on(yard()), {.password = "kelp"});
    for (int i = 0; i < 64; ++i) {
        match.add_client({.link = link_of(50), .options = {.password = "kelp", .simulate = false}});
    }
    EXPECT_TRUE(match.run_until_playing(2));
}

TEST(Joining, ASilentServerIsGivenUpOnWithinTenSeconds) {
    VirtualMatch match(match_on(yard()));
    match.add_client({.link = link_of(0, 0, 1)});
    match.run_for(9.5);
    EXPECT_THAT(match.client(0).end_reason(), HasSubstr("firewall"));
}

TEST(Joining, NamesAreMadeSafeAndUnique) {
    VirtualMatch match(match_on(yard()));
    match.add_client({.options = {.name = "Zo\xC3\xAB\n\x1B[2J\xFF"}});
    match.add_client({.join_at = 0.2, .options = {.name = "Zo\xC3\xAB\n\x1B[2J\xFF"}});
    match.run_for(1);
    match.client(0).say("hi\r\n%s{}\x07");
    match.run_for(0.2);

    ASSERT_EQ(match.client(0).roster().size(), 2);
    EXPECT_EQ(match.client(0).roster()[1].name, "Zo\xC3\xAB??[2J?-2");
    const std::vector<ChatLine> chat = match.client(1).take_chat();
    ASSERT_FALSE(chat.empty());
    EXPECT_EQ(chat.back().speaker, "Zo\xC3\xAB??[2J?");
    EXPECT_EQ(chat.back().text, "hi??%s{}?");
}

TEST(Joining, ANameIsPrintableEvenBeforeAServerHasSeenIt) {
    VirtualMatch match(match_on(yard()));
    match.add_client({.options = {.name = "a\x1B\xFF"}});
    EXPECT_EQ(match.client(0).name(), "a??");
}

TEST(Joining, AClientWithoutTheMapDownloadsItOverABadLink) {
    MatchSetup setup{load_game_map("harbour"), load_rules({})};
    VirtualMatch match(std::move(setup));
    match.add_client({.link = link_of(150, 20, 0.05), .has_map = false});
    ASSERT_TRUE(match.run_until_playing(20));
    EXPECT_EQ(view_of(match, 0).map->text, match.server().map().text);
}

TEST(Joining, AMapChangeDuringLoadingEndsOnTheNewMap) {
    for (const Seconds change_at : {0.3, 0.45, 0.6, 0.75, 0.9, 1.5}) {
        VirtualMatch match(MatchSetup{load_game_map("harbour"), load_rules({})});
        match.add_client({.controller = restless(), .link = link_of(150), .has_map = false});
        match.run_for(change_at);
        match.change_match(match_on(yard()));
        match.run_for(3);
        ASSERT_EQ(match.client(0).phase(), ClientPhase::playing) << match.client(0).end_reason();
        EXPECT_EQ(view_of(match, 0).map->name, "yard");
        EXPECT_EQ(inexact_ticks(match, 0, 1), 0) << change_at;
    }
}

TEST(Joining, ARestartDuringLoadingEndsInTheNewMatch) {
    const auto harbour = load_game_map("harbour");
    for (const Seconds restart_at : {0.45, 0.6, 0.75, 0.9}) {
        VirtualMatch match(MatchSetup{harbour, load_rules({})});
        match.add_client({.link = link_of(150), .has_map = false});
        match.run_for(restart_at);
        match.change_match({harbour, load_rules({.overrides = {"move.gravity=7"}})});
        match.run_for(3);
        ASSERT_EQ(match.client(0).phase(), ClientPhase::playing) << match.client(0).end_reason();
        EXPECT_EQ(view_of(match, 0).rules->tuning.move.gravity, 7);
        EXPECT_TRUE(match.is_exact(0)) << restart_at;
    }
}

TEST(Joining, AClientFollowsTheCountOfMatchesAcrossItsWrap) {
    const MatchSetup setup = match_on(MapText().floor().spawn({0, 0, 0}));
    VirtualMatch match({setup.map, setup.rules});
    match.add_client({.controller = scripted("9999 forward turn=1")});
    match.run_for(1);
    for (int count = 1; count <= 257; ++count) {
        match.change_match({setup.map, setup.rules});
        match.run_for(count < 255 ? 0.06 : 1);
        ASSERT_TRUE(count < 255 || match.is_exact(0)) << count << match.client(0).end_reason();
    }
}

TEST(Joining, AReloadedMapKeepsEveryonesPlace) {
    VirtualMatch match(match_on(yard()));
    match.add_client({.controller = scripted("40 back")});
    match.run_for(3);
    const Vec3 place = match.true_player(0)->position;
    MatchSetup reloaded = match_on(yard().box({5, 5, 0}, {6, 6, 1}));
    reloaded.keep_places = true;
    match.change_match(std::move(reloaded));
    match.run_for(1);
    EXPECT_LT(place.x, -5);
    EXPECT_LT(length(match.true_player(0)->position - place), 0.01F);
}

TEST(Joining, TheFirstFrameShowsAnOpenDoorAndAPushedCrate) {
    const MapText map =
        yard()
            .entity("func_door", {{"angle", "-1"}, {"wait", "-1"}}, testing::box_brush({-2, -1, 0}, {-1.5F, 1, 3}))
            .point_entity("item_crate", {0, -3, 0.6F});
    VirtualMatch match(match_on(map));
    match.add_client({.controller = scripted("60\n40 right")});
    match.run_for(6);
    match.add_client({.link = link_of(150), .at = Vec3{-35, 35, 0}});
    ASSERT_TRUE(match.run_until_playing());

    const State& truth = match.server().simulation().state();
    const WorldView view = view_of(match, 1);
    ASSERT_NE(truth.devices.at(0).phase, DevicePhase::resting);
    ASSERT_LT(truth.crates.at(0).position.y, -3.2F);
    EXPECT_TRUE(identical(view.devices.at(0), truth.devices.at(0)));
    ASSERT_NE(find_by_id(view.entities, truth.crates[0].id), nullptr);
    EXPECT_EQ(find_by_id(view.entities, truth.crates[0].id)->position, rounded_to_wire(truth.crates[0].position));
}

TEST(Joining, TheFirstFrameShowsALiftHalfWay) {
    VirtualMatch match(
        match_on(MapText()
                     .floor()
                     .spawn({-20, 0, 0})
                     .entity("func_plat", {{"speed", "16"}}, testing::box_brush({-2, -2, 0}, {2, 2, 4}))));
    match.add_client({.at = Vec3{0, 0, 0.5F}});
    match.run_for(3);
    match.add_client({.link = link_of(150)});
    ASSERT_TRUE(match.run_until_playing());

    const WorldView view = view_of(match, 1);
    const float rider = match.true_player(0)->position.z;
    EXPECT_NEAR(rider, 2, 0.5);
    const Vec3 offset =
        device_offset(view.map->level.devices.at(0), view.devices.at(0), view.rules->tuning, view.tick);
    // The view is up to a round trip from the server's tick, and the lift rises 0.5 m a second.
    EXPECT_NEAR(view.map->level.devices[0].brushes.bounds().high.z + offset.z, rider, 0.1);
}

TEST(Joining, AClientThatPlaysAMinuteDropsAndRejoinsStartsAfresh) {
    VirtualMatch match(match_on(yard()), {.max_players = 1});
    match.add_client({.controller = restless(), .link = link_of(150), .options = {.name = "ann"}});
    match.run_for(60);
    match.stall_client(0, 1e6);
    ASSERT_TRUE(match.run_until([&] { return match.server().players().empty(); }, 11));
    match.add_client(
        {.controller = scripted("1 x\n300 back turn=2"), .link = link_of(150), .options = {.name = "ann"}});
    match.run_for(4);

    const PlayerReport report = match.server().players().at(0);
    EXPECT_EQ(report.name, "ann");
    EXPECT_EQ(report.presses, 1) << "its very first input counts";
    EXPECT_EQ(report.missed_inputs, 0);
    EXPECT_EQ(match.client(1).stats().corrections, 0);
    EXPECT_TRUE(match.is_exact(1));
}

TEST(Joining, ANewcomerWithTheSameIdInheritsNoScore) {
    MatchSetup setup = match_on(MapText().floor().spawn({-20, 0, 0}), {"fight.health=1"});
    setup.mode = make_mode("sandbox");
    VirtualMatch match(std::move(setup), {.max_players = 2});
    match.add_client({.at = Vec3{1.5F, 0, 0}});
    match.add_client({.controller = scripted("60\n1 x"), .at = Vec3{0, 0, 0}, .join_at = 0.1});
    match.run_for(2);
    ASSERT_EQ(match.client(0).scoreboard().rows.at(0), (ScoreRow{match.client(1).id(), 1}));
    match.client(1).leave();
    match.run_for(0.05);
    match.add_client();
    match.run_for(1);

    ASSERT_EQ(match.client(2).id(), match.client(1).id());
    EXPECT_THAT(match.client(0).scoreboard().rows, ::testing::UnorderedElementsAre(ScoreRow{0}, ScoreRow{1}));
}

TEST(Joining, ANewcomerWithTheSameIdInheritsNothing) {
    VirtualMatch match(match_on(yard()), {.max_players = 2});
    match.add_client({.at = Vec3{0, 20, 0}});
    match.add_client(
        {.controller = scripted("1 x\n500 forward turn=3\n1 crate"), .at = Vec3{-10, -30, 0}, .join_at = 0.1});
    match.run_for(10);
    const EntityId id = match.client(1).id();
    const WorldView old_view = view_of(match, 0);
    ASSERT_EQ(match.server().simulation().state().crates.size(), 1);
    match.client(1).leave();
    match.run_for(0.05);
    EXPECT_TRUE(match.server().simulation().state().crates.empty());
    match.add_client({.controller = scripted("1 x\n30 forward"), .at = Vec3{-35, 30, 0}});
    match.run_for(3);

    ASSERT_EQ(match.client(2).id(), id);
    EXPECT_EQ(match.report(2)->presses, 1);
    EXPECT_EQ(match.report(2)->missed_inputs, 0);
    const WorldView view = view_of(match, 0);
    EXPECT_NE(find_by_id(view.entities, id)->warp_count, find_by_id(old_view.entities, id)->warp_count);
    EXPECT_EQ(match.client(0).roster().at(1).name, "bot-3");
}

TEST(Joining, ACrashedClientFreesItsPlaceAndVanishes) {
    VirtualMatch match(match_on(yard()));
    match.add_client({.link = link_of(100, 20, 0.2)});
    match.add_client({.join_at = 3});
    match.run_for(6);
    EXPECT_EQ(view_of(match, 0).entities.size(), 2);
    match.stall_client(1, 1e6);
    match.run_for(13);
    EXPECT_EQ(match.server().players().size(), 1);
    EXPECT_EQ(view_of(match, 0).entities.size(), 1);
    EXPECT_EQ(match.client(0).roster().size(), 1);
}

TEST(Joining, ASpectatorSeesThePlayersAndTheWaterWithoutABody) {
    VirtualMatch match(match_on(yard()));
    match.add_client({.controller = scripted("60\n60 forward")});
    match.add_client({.link = link_of(80), .options = {.spectator = true}});
    match.run_for(3);
    const WorldView view = view_of(match, 1);
    EXPECT_EQ(view.self, no_entity);
    EXPECT_EQ(view.entities.size(), 1);
    EXPECT_FALSE(view.water->is_still());
    EXPECT_EQ(match.server().simulation().state().players.size(), 1);
}

TEST(Joining, AKickAndAStopSayWhy) {
    VirtualMatch match(match_on(yard()));
    match.add_client();
    match.add_client();
    ASSERT_TRUE(match.run_until_playing());
    EXPECT_FALSE(match.server().kick("nobody", "x"));
    EXPECT_TRUE(match.server().kick("bot-1", "camping"));
    match.server().stop("going home");
    match.run_for(0.2);
    EXPECT_THAT(match.client(0).end_reason(), HasSubstr("camping"));
    EXPECT_THAT(match.client(1).end_reason(), HasSubstr("going home"));
    EXPECT_TRUE(match.server().is_empty());
}

}  // namespace
}  // namespace breakwater
