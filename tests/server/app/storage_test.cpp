// What a real server has saved outlasts a full disk, an unwritable folder, SIGKILL and a second server.
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

#include "server/admin/bans/ban_list.h"
#include "server/modes/best_times.h"
#include "shared/os/files.h"
#include "shared/replay/verification.h"
#include "tests/server/app/running_server.h"
#include "tests/support/map_text.h"

namespace breakwater::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsSupersetOf;
using ::testing::UnorderedElementsAre;

class Storage : public RunningServer {
public:
    Storage() {
        MapText map;
        map.floor().spawn({});
        map.entity("trigger_checkpoint", {{"order", "1"}}, box_brush({1, -50, 0}, {1.25F, 50, 4}));
        map.entity("trigger_checkpoint", {{"order", "2"}}, box_brush({2, -50, 0}, {2.25F, 50, 4}));
        folder.write("yard.map", map.text());
    }

    /// Makes the server's writes past this size fail, as on a full disk. This needs no privilege.
    void limit_files_to(rlim_t bytes) const {
        rlimit limit{};
        ASSERT_EQ(::getrlimit(RLIMIT_FSIZE, &limit), 0);
        limit.rlim_cur = std::min(bytes, limit.rlim_max);
        ASSERT_EQ(::prlimit(process->id(), RLIMIT_FSIZE, &limit, nullptr), 0);
    }

    /// Joins, and returns once the server has announced the player's time.
    void race_as(const std::string& name) {
        Client& client = join({.name = name}).client;
        visitors.back().controls.forward = 1;
        EXPECT_TRUE(eventually([&] {
            return std::ranges::any_of(client.take_chat(), [&](const ChatLine& line) {
                return line.text.starts_with(name + " finished");
            });
        })) << log;
    }

    void quit() {
        command("quit");
        EXPECT_EQ(process->wait(patience), 0);
    }

    [[nodiscard]] Words saved_bans() const {
        Words addresses;
        for (const Ban& ban : BanList(folder.path("bans.toml")).in_force(0)) {
            addresses.push_back(ban.address);
        }
        return addresses;
    }

    [[nodiscard]] Words saved_racers() const {
        Words names;
        for (const std::string& file : list_folder(folder.path("records"), ".toml")) {
            for (const BestTime& time : parse_best_times(read_file(folder.path("records/" + file), 10'000), file)) {
                names.push_back(time.name);
            }
        }
        return names;
    }

    void save_a_ban_and_a_time() {
        command("ban 192.0.2.1");
        race_as("Ann");
        ASSERT_TRUE(eventually([this] { return !saved_racers().empty(); }));
    }

    void expect_play_to_go_on_unsaved() {
        EXPECT_THAT(command("ban 192.0.2.2"), AllOf(HasSubstr("banned 192.0.2.2"), HasSubstr("not saved yet")));
        race_as("Bo");
        EXPECT_TRUE(eventually_logs("best times are kept in memory"));
        EXPECT_THAT(command("bans"), AllOf(HasSubstr("192.0.2.1"), HasSubstr("192.0.2.2")));
    }

    void expect_all_to_be_saved_at_exit() {
        quit();
        EXPECT_THAT(saved_bans(), ElementsAre("192.0.2.1", "192.0.2.2"));
        EXPECT_THAT(saved_racers(), UnorderedElementsAre("Ann", "Bo"));
    }

    /// Types `count` bans at once, of addresses that start with `network`.
    static void type_bans(ChildProcess& server, const std::string& network, int count) {
        std::string lines;
        for (int host = 0; host < count; ++host) {
            lines += "ban " + network + std::to_string(host) + "\n";
        }
        EXPECT_TRUE(server.write_input(lines));
    }
};

TEST_F(Storage, AFullDiskLosesNothingAndStopsOnlyTheReplay) {
    start({"--mode=race", "--record", folder.path("a.replay")});
    save_a_ban_and_a_time();
    limit_files_to(20);
    expect_play_to_go_on_unsaved();
    EXPECT_THAT(command("record stop"), AllOf(HasSubstr("error: the replay ends early"), HasSubstr("a.replay")));
    EXPECT_THAT(saved_racers(), ElementsAre("Ann"));
    EXPECT_THAT(saved_bans(), ElementsAre("192.0.2.1"));
    EXPECT_THAT(list_folder(folder.path(), ".tmp"), ElementsAre());
    BlockFile replay(folder.path("a.replay"));
    EXPECT_EQ(replay.ending(), FileEnding::cut_short);
    EXPECT_FALSE(verify_replay(replay).divergence);

    limit_files_to(RLIM_INFINITY);
    expect_all_to_be_saved_at_exit();
}

TEST_F(Storage, AServerStartsOnAFullDiskAndKeepsTheOldStats) {
    launcher = {"sh", "-c", R"(ulimit -f 0; exec "$@")", "sh"};
    start({"--record", folder.path("a.replay"), "--log-file", folder.path("log"), "--stats",
           folder.write("stats.json", "old")});
    EXPECT_THAT(log, HasSubstr("not recording"));
    EXPECT_FALSE(file_exists(folder.path("a.replay")));
    EXPECT_TRUE(join({}).is_playing_on("yard"));
    command("quit");
    EXPECT_EQ(process->wait(patience), 1);
    EXPECT_THAT(process->take_errors(), HasSubstr("stats.json: cannot write"));
    EXPECT_EQ(read_file(folder.path("stats.json"), 9), "old");
}

TEST_F(Storage, AFolderThatIsClosedToTheServerLosesNothing) {
    if (::geteuid() == 0) {
        launcher = {"setpriv", "--bounding-set=-dac_override,-dac_read_search", "--inh-caps=-all"};
        if (find_program("setpriv").empty() || run_to_end(command_line({"--version"})).exit_code != 0) {
            GTEST_SKIP() << "as root, needs setpriv and the right to drop capabilities";
        }
    }
    start({"--mode=race"});
    save_a_ban_and_a_time();
    ASSERT_EQ(::chmod(folder.path().c_str(), 0), 0);
    EXPECT_TRUE(eventually_logs("bans.toml: cannot be reached"));
    expect_play_to_go_on_unsaved();
    command("ban 192.0.2.3");
    EXPECT_THAT(command("unban 192.0.2.3"), ::testing::Not(HasSubstr("error")));

    ASSERT_EQ(::chmod(folder.path().c_str(), 0500), 0);
    EXPECT_THAT(command("record"), HasSubstr("Permission denied"));
    EXPECT_THAT(command("unban 192.0.2.1"), HasSubstr("Permission denied"));
    EXPECT_THAT(saved_bans(), ElementsAre("192.0.2.1"));
    ASSERT_EQ(::chmod(folder.path().c_str(), 0700), 0);
    expect_all_to_be_saved_at_exit();
}

TEST_F(Storage, SigkillInTheMiddleOfWritingLosesNoBanThatWasConfirmed) {
    Words confirmed;
    for (const std::string network : {"192.0.2.", "198.51.100.", "203.0.113."}) {
        start({"--record", folder.path("replays/")});
        type_bans(*process, network, 150);
        std::string replies;
        ASSERT_TRUE(eventually([&] { return !(replies += process->take_output()).empty(); }));
        process->send_signal(SIGKILL);
        ASSERT_EQ(process->wait(patience), 128 + SIGKILL);
        for (auto host = std::ranges::count(replies + process->take_output(), '\n'); host-- > 0;) {
            confirmed.push_back(network + std::to_string(host));
        }
        EXPECT_THAT(saved_bans(), IsSupersetOf(confirmed));
    }
    const Words replays = list_folder(folder.path("replays"));
    EXPECT_EQ(replays.size(), 3U);
    for (const std::string& name : replays) {
        EXPECT_EQ(BlockFile(folder.path("replays/" + name)).ending(), FileEnding::cut_short);
    }
}

TEST_F(Storage, SigkillAsTimesAreWrittenLosesNoneThatWasSaved) {
    for (int round = 0; round < 4; ++round) {
        start({"--mode=race", "--set=game.solid_players=false"});
        const Words before = saved_racers();
        // They finish together, so more writes are under way when the first is seen.
        for (int racer = 0; racer < 6; ++racer) {
            join({.name = "racer " + std::to_string(round * 10 + racer)});
        }
        for (Visitor& visitor : visitors) {
            visitor.controls.forward = 1;
        }
        Words seen;
        ASSERT_TRUE(eventually([&] { return (seen = saved_racers()).size() > before.size(); })) << log;
        process->send_signal(SIGKILL);
        ASSERT_EQ(process->wait(patience), 128 + SIGKILL);
        visitors.clear();
        EXPECT_THAT(saved_racers(), AllOf(IsSupersetOf(before), IsSupersetOf(seen)));
    }
}

TEST_F(Storage, TwoServersThatShareAFolderLoseNothingOfEachOthers) {
    const Words flags{"--mode=race", "--record", folder.path("replays/")};
    ChildProcess other(command_line(flags), own_environment({}));
    start(flags);
    race_as("Ann");
    log.clear();
    ASSERT_TRUE(
        eventually([&] { return (log += other.take_errors()).find("listening on ") != std::string::npos; }));
    endpoint = logged_endpoint("listening on ");
    race_as("Bo");

    type_bans(*process, "192.0.2.", 10);
    type_bans(other, "198.51.100.", 10);
    for (ChildProcess* server : {&*process, &other}) {
        server->write_input("quit\n");
    }
    ASSERT_TRUE(eventually([&] { return process->wait(0) == 0 && other.wait(0) == 0; }));
    EXPECT_EQ(saved_bans().size(), 20U);
    EXPECT_THAT(saved_racers(), UnorderedElementsAre("Ann", "Bo"));
    EXPECT_EQ(list_folder(folder.path("replays")).size(), 2U);
}

}  // namespace
}  // namespace breakwater::testing
