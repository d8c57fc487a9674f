// Keys and seats on a real server.
#include <csignal>
#include <nlohmann/json.hpp>

#include "shared/net/key_file.h"
#include "shared/os/files.h"
#include "tests/server/app/running_server.h"

namespace breakwater::testing {
namespace {

class Keys : public RunningServer {
public:
    [[nodiscard]] Words bots(const Words& flags) const {
        Words words{program_path("breakwater-bots"), "--connect=" + to_string(endpoint), "--no-predict", "--json"};
        words.insert(words.end(), flags.begin(), flags.end());
        return words;
    }

    [[nodiscard]] std::string server_key() const {
        return load_identity(folder.path("server.key")).identity.fingerprint();
    }

    Identity ann;
};

TEST_F(Keys, TheServerKeepsItsKeyAndBotsCanInsistOnIt) {
    start();
    EXPECT_THAT(log, HasSubstr("key is " + server_key()));
    start();
    EXPECT_EQ(command("key"), "the server's key is " + server_key() + "\n");
    const auto run_with = [this](const std::string& key) {
        return run_to_end(bots({"--duration=0.1", "--server-key", key}), own_environment({}));
    };
    EXPECT_EQ(run_with(server_key()).exit_code, 0);
    EXPECT_THAT(run_with(ann.fingerprint()).errors, HasSubstr("its key is " + server_key()));
    EXPECT_EQ(run_with(short_fingerprint(server_key())).exit_code, 2);
}

TEST_F(Keys, ADamagedKeyFileStopsNothingAndIsLeftAlone) {
    const std::string path = folder.write("server.key", "secret = 'half");
    start();
    EXPECT_THAT(log, AllOf(HasSubstr("server.key: is damaged"), HasSubstr("this run")));
    EXPECT_TRUE(join({}).is_playing_on("yard"));
    EXPECT_EQ(read_file(path, 100), "secret = 'half");
}

TEST_F(Keys, ABanTakesTheKeyAndCanSpareTheAddress) {
    start();
    const std::string seen = short_fingerprint(ann.fingerprint());
    const Visitor& griefer = join({.name = "ann", .identity = ann});
    const Visitor& flatmate = join({.name = "bo"});
    EXPECT_THAT(command("status"), HasSubstr(seen + "  ann\n"));
    EXPECT_THAT(command("key ann"), HasSubstr(ann.fingerprint()));
    EXPECT_EQ(command("bankey ann shoving"), "banned key " + seen + ": shoving (for good)\n");
    ASSERT_TRUE(eventually([&] { return griefer.has_ended(); }));
    EXPECT_THAT(join({.name = "not ann", .identity = ann}).client.end_reason(), HasSubstr("shoving"));
    EXPECT_FALSE(flatmate.has_ended());

    command("unban ann");
    join({.name = "ann", .identity = ann});
    EXPECT_THAT(command("ban ann"), AllOf(HasSubstr("banned 127.0.0.1"), HasSubstr("ann's key " + seen)));
    EXPECT_THAT(read_file(folder.path("bans.toml"), 1000), HasSubstr(ann.fingerprint()));
}

TEST_F(Keys, AnAdminManagesTheMatchButReachesNoFile) {
    start({"--admins", ann.fingerprint()});
    Client& admin = join({.name = "ann", .identity = ann}).client;
    const auto reply_to = [&](const std::string& line) {
        admin.take_chat();
        admin.manage(line);
        std::vector<ChatLine> chat;
        EXPECT_TRUE(eventually([&] { return !(chat = admin.take_chat()).empty(); })) << line;
        return chat.empty() ? "" : chat.front().text;
    };
    EXPECT_EQ(reply_to("mode brawl"), "playing brawl on yard");
    for (const std::string& line : Words{"map " + map_file, "map yard", "record", "quit"}) {
        EXPECT_THAT(reply_to(line), HasSubstr("error: an admin may")) << line;
    }
    EXPECT_EQ(reply_to("map pier race"), "playing race on pier");
    EXPECT_TRUE(eventually_logs("admin ann: map pier race"));
}

TEST_F(Keys, AnAddressCanBeHeldToSoManyPlaces) {
    start({"--max-per-address=2"});
    join({});
    EXPECT_FALSE(join({.spectator = true}).has_ended());
    EXPECT_THAT(join({}).client.end_reason(), HasSubstr("one address may have (2)"));
}

TEST_F(Keys, AHeldSeatIsNoPlayer) {
    const std::string stats = folder.path("stats.json");
    start({"--exit-when-empty=2", "--stats", stats});
    Visitor& player = join({.name = "ann", .identity = ann});
    player.transport->disconnect(0);
    ASSERT_TRUE(eventually_logs("ann lost the link"));
    EXPECT_THAT(command("status"), AllOf(HasSubstr("0 of 64 players"), HasSubstr("held for"), HasSubstr("ann")));
    EXPECT_EQ(process->wait(patience), 0);
    EXPECT_EQ(nlohmann::json::parse(read_file(stats, 9999))["players"].size(), 1);
}

TEST_F(Keys, BotsThatAreToldToRejoinDoSoAfterARestart) {
    start();
    ChildProcess swarm(bots({"--count=2", "--reconnect=30", "--identity", folder.path("bots.key")}),
                       own_environment({}));
    ASSERT_TRUE(eventually([&] { return swarm.take_errors().find("2 of 2 joined") != std::string::npos; }));
    const std::string key = command("key bot-2");
    command("quit");
    ASSERT_EQ(process->wait(patience), 0);

    process.emplace(command_line({"--port", std::to_string(endpoint.port)}), own_environment({}));
    std::string said;
    ASSERT_TRUE(eventually([&] {
        said += swarm.take_errors();
        return said.find("bot-1 is back") != std::string::npos && said.find("bot-2 is back") != std::string::npos;
    })) << said;
    EXPECT_EQ(command("key bot-2"), key);
    swarm.send_signal(SIGTERM);
    EXPECT_EQ(swarm.wait(patience), 0);
    EXPECT_EQ(nlohmann::json::parse(swarm.take_output())["clients"][1]["reconnects"], 1);
}

}  // namespace
}  // namespace breakwater::testing
