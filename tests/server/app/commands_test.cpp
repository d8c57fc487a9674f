// What an operator does to a running server, and what its players see of it.
#include "shared/net/messages.h"
#include "shared/os/clock.h"
#include "shared/os/files.h"
#include "tests/server/app/running_server.h"

namespace breakwater::testing {
namespace {

using Operating = RunningServer;

TEST_F(Operating, AWrongPasswordAndAFullServerEachSayWhichItWas) {
    start({"--max-players=1", "--log-level=debug"}, {"BREAKWATER_PASSWORD=hunter2"});
    EXPECT_TRUE(join({.password = "hunter2"}).is_playing_on("yard"));
    EXPECT_THAT(join({.password = "hunter2"}).client.end_reason(), HasSubstr("full"));
    EXPECT_TRUE(join({.password = "hunter2", .spectator = true}).is_playing_on("yard"));
    EXPECT_THAT(join({.password = "hunter3"}).client.end_reason(), HasSubstr("wrong password"));
    EXPECT_THAT(command("status"), HasSubstr("1 of 1 players, 1 spectators"));
    EXPECT_THAT(log, Not(HasSubstr("hunter")));
}

TEST_F(Operating, AnotherProtocolIsShownBothVersions) {
    start();
    const auto transport = EnetTransport::connect(endpoint);
    std::string reason;
    EXPECT_TRUE(eventually([&] {
        const std::optional<NetEvent> event = transport->poll(steady_now());
        if (event && event->kind == NetEvent::Kind::connected) {
            transport->send(event->peer, Channel::control, encode(Greeting{.protocol = 77, .release = "9.9.9"}));
        } else if (const auto message = event ? decode_message(event->bytes) : std::nullopt) {
            reason = std::get<Farewell>(*message).reason;
        }
        return !reason.empty();
    }));
    EXPECT_THAT(reason, AllOf(HasSubstr("77"), HasSubstr("version " + std::to_string(protocol_version))));
}

TEST_F(Operating, ABanDropsAPlayerAndOutlivesTheServer) {
    start();
    const Visitor& griefer = join({.name = "Al Bo"});
    EXPECT_THAT(command("ban al bo blocking doors"),
                ::testing::StartsWith("banned 127.0.0.1: blocking doors (for good)\n"));
    ASSERT_TRUE(eventually([&] { return griefer.has_ended(); }));
    EXPECT_THAT(griefer.client.end_reason(), AllOf(HasSubstr("banned"), HasSubstr("blocking doors")));

    start();
    EXPECT_THAT(join({}).client.end_reason(), AllOf(HasSubstr("banned"), HasSubstr("blocking doors")));
    EXPECT_THAT(command("bans"), HasSubstr("Al Bo"));
    EXPECT_EQ(command("unban Al Bo"), "unbanned Al Bo\n");
    const Visitor& forgiven = join({});
    EXPECT_FALSE(forgiven.has_ended());

    write_file_atomically(folder.path("bans.toml"),
                          "[[ban]]\naddress = '127.0.0.1'\n");  // As another server would.
    EXPECT_TRUE(eventually([&] { return forgiven.has_ended(); }));
}

TEST_F(Operating, ABanWithAnyReasonCanBeReadBack) {
    start();
    command("ban 192.0.2.7 spam" + std::string(200, '.'));
    start();
    EXPECT_THAT(command("bans"), HasSubstr("spam....."));
}

TEST_F(Operating, QuotesBanThePlayerWhoHasAnAddressForAName) {
    start();
    join({.name = "192.0.2.7"});
    EXPECT_THAT(command("ban 192.0.2.7"), HasSubstr("banned 192.0.2.7"));
    EXPECT_THAT(command("ban \"192.0.2.7\""), HasSubstr("banned 127.0.0.1"));
}

TEST_F(Operating, MapsModesAndSettingsChangeWithThePlayersKept) {
    start();
    Visitor& player = join({});
    EXPECT_EQ(command("set move.gravity 3"), "move.gravity = 3, live\n");
    EXPECT_EQ(command("SET server.tick_rate=30"), "server.tick_rate = 30, at the next map\n");
    EXPECT_TRUE(eventually([&] { return player.view().rules->tuning.move.gravity == 3; }));
    EXPECT_EQ(player.view().rules->tuning.tick_rate, 60);

    EXPECT_EQ(command("map \"" + folder.write("other one.map", yard_map({1, 0, 0})) + "\" brawl"),
              "playing brawl on other one\n");
    ASSERT_TRUE(eventually([&] { return player.is_playing_on("other_one"); }));
    EXPECT_EQ(player.view().rules->tuning.tick_rate, 30);
    EXPECT_EQ(player.view().rules->tuning.move.gravity, 3);

    command("mode sandbox");
    EXPECT_TRUE(eventually([&] { return player.is_playing_on("other_one") && player.client.mode() == "sandbox"; }));
}

TEST_F(Operating, ABadCommandSaysWhyAndChangesNothing) {
    start();
    const std::vector<std::pair<std::string, std::string>> mistakes{{"stauts", "'status'?"},
                                                                    {"kick", "usage: kick NAME"},
                                                                    {"kick nobody", "no player 'nobody'"},
                                                                    {"quit now", "usage: quit"},
                                                                    {"map gone", "no map 'gone'"},
                                                                    {"map /dev/stdin", "a pipe"},
                                                                    {"ban 192.0.2.7 30min", "length of time"},
                                                                    {"mode tag", "sandbox"},
                                                                    {"set move.gravity -1", "0 to"},
                                                                    {"set water.spring 0.1", "water.spring"},
                                                                    {"set gravty", "unknown setting"},
                                                                    {"unban 192.0.2.7", "not banned"},
                                                                    {"record stop", "nothing is being recorded"}};
    for (const auto& [line, explanation] : mistakes) {
        EXPECT_THAT(command(line), AllOf(::testing::StartsWith("error: "), HasSubstr(explanation)));
    }
    process->write_input("quit" + std::string(5000, ' ') + "x\n");
    EXPECT_TRUE(eventually_logs("ignored a console line"));
    EXPECT_EQ(command("next"), "playing sandbox on yard\n");
    EXPECT_EQ(command("quit"), "stopping\n");
    EXPECT_EQ(process->wait(patience), 0);
}

TEST_F(Operating, RecordingStartsAndStopsOnCommand) {
    start();
    EXPECT_THAT(command("record"), HasSubstr("replays/"));
    EXPECT_THAT(command("record"), HasSubstr("already recording"));
    EXPECT_THAT(command("record stop"), HasSubstr("saved"));
    command("record");
    EXPECT_EQ(list_folder(folder.path("replays"), ".replay").size(), 2U);
}

TEST_F(Operating, TheRotationMovesOnAndSkipsAMapThatBroke) {
    folder.write("second.map", yard_map({1, 0, 0}));
    folder.write("third.map", yard_map({2, 0, 0}));
    start({"--config", folder.write("server.toml", R"(rotation = [{map = "yard"}, {map = "yard", minutes = 0.001},
        {map = "second"}, {map = "third.map", mode = "brawl", set = {move.gravity = 4}}])")});
    Visitor& player = join({});
    folder.write("second.map", "{");
    command("next");
    ASSERT_TRUE(eventually([&] { return player.is_playing_on("third"); })) << log;
    EXPECT_EQ(player.client.mode(), "brawl");
    EXPECT_EQ(player.view().rules->tuning.move.gravity, 4);
    EXPECT_TRUE(eventually_logs("second.map:"));
}

TEST_F(Operating, WatchKeepsPlacesAndKeepsTheOldMapOnAnError) {
    start({"--watch"});
    Visitor& player = join({});
    folder.write("yard.map", "{ broken");
    ASSERT_TRUE(eventually_logs("keeping the old map"));
    EXPECT_TRUE(player.is_playing_on("yard"));

    const std::string edited = yard_map({30, 0, 0});
    write_file_atomically(map_file, edited);
    ASSERT_TRUE(eventually([&] { return player.is_playing_on("yard") && player.view().map->text == edited; }));
    const std::int64_t snapshots = player.client.stats().snapshots;
    ASSERT_TRUE(eventually([&] { return player.client.stats().snapshots > snapshots + 10; }));
    EXPECT_NEAR(player.client.stats().position.x, 0, 0.01);
}

}  // namespace
}  // namespace breakwater::testing
