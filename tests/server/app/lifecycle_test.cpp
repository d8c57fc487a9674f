// Starting, failing to start, being left alone, and stopping.
#include <sys/stat.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "shared/os/clock.h"
#include "shared/os/files.h"
#include "shared/os/sockets.h"
#include "shared/replay/verification.h"
#include "tests/server/app/running_server.h"

namespace breakwater::testing {
namespace {

class Lifecycle : public RunningServer {
public:
    void expect_one_line(const Words& flags, int exit_code, const std::string& text,
                         const Words& environment = {}) {
        const Finished result = run_to_end(command_line(flags), environment);
        EXPECT_EQ(result.exit_code, exit_code) << result.errors;
        EXPECT_THAT(result.errors, AllOf(::testing::StartsWith("breakwater-server: "), HasSubstr(text)));
        EXPECT_EQ(std::ranges::count(result.errors, '\n'), 1) << result.errors;
        EXPECT_EQ(result.output, "");
    }

    [[nodiscard]] nlohmann::json stats() const {
        return nlohmann::json::parse(read_file(folder.path("stats.json"), 100'000));
    }

    [[nodiscard]] Seconds cpu_time() const {
        clockid_t clock{};
        timespec time{};
        EXPECT_EQ(::clock_getcpuclockid(process->id(), &clock), 0);
        ::clock_gettime(clock, &time);
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
    }

    /// Logs enough to fill a pipe several times over, as each command logs a line.
    void log_a_flood() {
        for (int count = 0; count < 150; ++count) {
            process->write_input("say " + std::string(2000, 'x') + "\n");
            while (process->take_output().empty() && !process->wait(0.001)) {
            }
        }
    }
};

TEST_F(Lifecycle, BadUsageAndBadFilesGiveOneLineAndExit2) {
    expect_one_line({"--map=harbor"}, 2, "did you mean 'harbour'?");
    expect_one_line({"--map", folder.path("gone.map")}, 2, "gone.map: cannot read");
    expect_one_line({"--map", folder.write("broken.map", "{\n{\n( 1 2\n")}, 2, "broken.map:");
    expect_one_line({"--set", "move.gravty=1"}, 2, "did you mean 'move.gravity'?");
    expect_one_line({"--max-player=3"}, 2, "did you mean '--max-players'?");
    expect_one_line({"--max-players=0"}, 2, "--max-players must be a whole number from 1 to 1024");
    expect_one_line({"--name"}, 2, "--name");
    expect_one_line({"--config", folder.path("gone.toml")}, 2, "gone.toml: cannot read");
    expect_one_line({"--stats", folder.path()}, 2, "is a folder");
    expect_one_line({"--record", folder.write("old.replay", "precious")}, 2, "already exists");
    EXPECT_EQ(read_file(folder.path("old.replay"), 9), "precious");
}

TEST_F(Lifecycle, TheOtherProgramsSuggestWhatWasMeantToo) {
    const std::string lab = program_path("breakwater-lab");
    const std::vector<std::pair<Words, std::string>> slips{
        {{program_path("breakwater-bots"), "--behavior=swim"}, "'--behavior' (did you mean '--behaviour'?)"},
        {{lab, "trace", "--scirpt", "a.txt"}, "'--scirpt' (did you mean '--script'?)"},
        {{lab, "replay", "verfy", "a.replay"}, "'verfy' (did you mean 'verify'?)"}};
    for (const auto& [words, hint] : slips) {
        const Finished result = run_to_end(words);
        EXPECT_EQ(result.exit_code, 2);
        EXPECT_THAT(result.errors, HasSubstr(hint));
    }
}

TEST_F(Lifecycle, APortInUseIsNamedAndExits1) {
    const UdpSocket udp({loopback_address, 0});
    const std::string udp_port = std::to_string(udp.local_endpoint().port);
    expect_one_line({"--port", udp_port}, 1, to_string(udp.local_endpoint()));

    const TcpListener tcp({loopback_address, 0});
    const std::string tcp_port = std::to_string(tcp.local_endpoint().port);
    const std::string message = to_string(tcp.local_endpoint()) + ": Address already in use";
    expect_one_line({"--metrics-port", tcp_port}, 1, message);
    expect_one_line({"--rcon-port", tcp_port}, 1, message, {"BREAKWATER_RCON_PASSWORD=secret"});

    start({"--port", udp_port, "--port-fallback"});
    EXPECT_NE(endpoint, udp.local_endpoint());
}

TEST_F(Lifecycle, CheckConfigPrintsAndExits) {
    const Finished result = run_to_end(command_line({"--check-config", "--set", "move.gravity=7"}));
    EXPECT_EQ(result.exit_code, 0);
    EXPECT_THAT(result.output, HasSubstr("\ngravity = 7\n"));
    expect_one_line({"--check-config", "--config",
                     folder.write("server.toml", "[[rotation]]\nmap='yard'\n[[rotation]]\nmap='./gone.map'\n")},
                    2, "gone.map: cannot read");
}

TEST_F(Lifecycle, ADurationIsAWholeNumberOfTicks) {
    EXPECT_EQ(run_to_end(command_line({"--duration=0.3", "--stats", folder.path("stats.json")})).exit_code, 0);
    // Only a machine that stalls the server, which then says so, may cost it ticks.
    EXPECT_TRUE(stats()["ticks"] == 18 || stats()["late_ticks"] > 0) << stats();
}

class StopSignal : public Lifecycle, public ::testing::WithParamInterface<int> {};
INSTANTIATE_TEST_SUITE_P(Each, StopSignal, ::testing::Values(SIGTERM, SIGINT));

TEST_P(StopSignal, TellsThePlayersAndCompletesTheFiles) {
    start({"--stats", folder.path("stats.json"), "--record", folder.path("match.replay")});
    join({.name = "early"}).client.leave();
    const Visitor& stayer = join({.name = "late"});
    ASSERT_TRUE(eventually([&] { return stayer.client.stats().snapshots > 3; }));
    process->send_signal(GetParam());
    ASSERT_TRUE(eventually([&] { return process->wait(0) && stayer.has_ended(); }, 2));

    EXPECT_EQ(process->wait(0), 0);
    EXPECT_THAT(stayer.client.end_reason(), HasSubstr("shutting down"));
    EXPECT_EQ(stats()["players"].size(), 2U);
    BlockFile replay(folder.path("match.replay"));
    EXPECT_EQ(replay.ending(), FileEnding::complete);
    EXPECT_EQ(verify_replay(replay).ticks, stats()["ticks"]);
}

class StandardInput : public Lifecycle, public ::testing::WithParamInterface<const char*> {};
INSTANTIATE_TEST_SUITE_P(Each, StandardInput, ::testing::Values("<&-", "</dev/null", "<&0"));

TEST_P(StandardInput, ThatHasEndedNeitherStopsNorSpinsTheServer) {
    start({}, {}, GetParam());
    process->close_input();
    const Seconds before = cpu_time();
    EXPECT_FALSE(process->wait(0.3));
    EXPECT_LT(cpu_time() - before, 0.06);
    EXPECT_TRUE(join({}).is_playing_on("yard"));
}

TEST_F(Lifecycle, AFullLogPipeStallsNeitherTheGameNorTheExit) {
    const std::string pipe = folder.path("pipe");
    ASSERT_EQ(::mkfifo(pipe.c_str(), 0600), 0);
    // The server holds both ends of its standard error and never reads, so its log is followed in a file.
    Words words = command_line({"--log-file", folder.path("log")});
    words.insert(words.begin(), {"sh", "-c", R"(exec "$@" 2<>"$0")", pipe});
    process.emplace(words);
    log_a_flood();
    log = read_file(folder.path("log"), 1'000'000);
    endpoint = logged_endpoint("listening on ");
    EXPECT_TRUE(join({}).is_playing_on("yard"));
    process->request_stop();
    EXPECT_TRUE(eventually([this] { return process->wait(0) == 0; }, 2));
}

TEST_F(Lifecycle, AClosedLogPipeDoesNotStopIt) {
    Words words = command_line({"--duration=0.3"});
    words.insert(words.begin(), {"sh", "-c", R"(exec 3>&1; { "$@" 2>&1; echo "exit $?" >&3; } | true)", "sh"});
    EXPECT_EQ(run_to_end(words, {}, "help\n").output, "exit 0\n");
}

TEST_F(Lifecycle, InTheBackgroundOfATerminalItIsNotPaused) {
    if (find_program("script").empty()) {
        GTEST_SKIP() << "needs util-linux's script, for a terminal";
    }
    const std::string job = folder.write("job", R"(set -m; stty tostop; "$@" & wait $!; echo "exit $?")");
    std::string line = "bash '" + job + "'";
    for (const std::string& word : command_line({"--duration=0.4"})) {
        line += " '" + word + "'";
    }
    const std::string shown = run_to_end({"script", "-qc", line, "/dev/null"}, {}, "status\n").output;
    EXPECT_THAT(shown, AllOf(HasSubstr("stopping"), HasSubstr("exit 0"), Not(HasSubstr("0 of 64 players"))));
}

TEST_F(Lifecycle, ItCanExitOnceTheLastPlayerHasLeft) {
    start({"--exit-when-empty=0.1"});
    EXPECT_FALSE(process->wait(0.4));
    join({}).client.leave();
    EXPECT_TRUE(eventually([this] { return process->wait(0) == 0; }));
}

}  // namespace
}  // namespace breakwater::testing
