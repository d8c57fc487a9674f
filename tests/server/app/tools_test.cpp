// The tools that operators already use, and stand-ins for the supervisors that cannot run in a test.
#include <httplib.h>
#include <sys/un.h>

#include <nlohmann/json.hpp>

#include "shared/os/sockets.h"
#include "tests/server/app/running_server.h"

namespace breakwater::testing {
namespace {

class Tools : public RunningServer {
public:
    [[nodiscard]] httplib::Response get(const std::string& path) const {
        const httplib::Result result = httplib::Client("127.0.0.1", logged_endpoint("http://").port).Get(path);
        return result ? *result : httplib::Response{};
    }
};

TEST_F(Tools, QuakestatListsTheServerItsPlayersAndItsRules) {
    if (find_program("quakestat").empty()) {
        GTEST_SKIP() << "needs quakestat, from the package qstat";
    }
    start({"--name=Quay", "--set=move.gravity=7"});
    join({.name = "Al"});
    command("status");
    const Finished result = run_to_end({"quakestat", "-json", "-errors", "-P", "-R", "-a2s", to_string(endpoint)});
    const nlohmann::json server = nlohmann::json::parse(result.output).at(0);
    EXPECT_EQ(result.errors, "");
    EXPECT_EQ(server["status"], "online");
    EXPECT_EQ(server["name"], "Quay");
    EXPECT_EQ(server["map"], "yard");
    EXPECT_EQ(server["players"].at(0)["name"], "Al");
    EXPECT_EQ(server["rules"]["move.gravity"], "7");
}

TEST_F(Tools, RconcltKicksAPlayerAndReadsALongReply) {
    if (find_program("rconclt").empty()) {
        GTEST_SKIP() << "needs rconclt, from the package rcon";
    }
    std::string bans;
    for (int host = 0; host < 200; ++host) {
        bans += "[[ban]]\naddress = '192.0.2." + std::to_string(host) + "'\n";
    }
    folder.write("bans.toml", bans);
    start({}, {"BREAKWATER_RCON_PASSWORD=secret"});
    const std::string address = to_string(logged_endpoint("RCON is at TCP "));
    const Visitor& player = join({.name = "Al"});
    EXPECT_THAT(run_to_end({"rconclt", "-t", "9", "secret@" + address, "kick", "Al", "too", "loud"}).output,
                HasSubstr("kicked Al"));
    ASSERT_TRUE(eventually([&] { return player.has_ended(); }));
    EXPECT_THAT(player.client.end_reason(), HasSubstr("kicked: too loud"));

    EXPECT_THAT(run_to_end({"rconclt", "-t", "9", "secret@" + address, "bans"}).output,
                AllOf(HasSubstr("192.0.2.0 "), HasSubstr("192.0.2.199 ")));
    EXPECT_EQ(run_to_end({"rconclt", "-t", "9", "wrong@" + address, "quit"}).exit_code, 5);
}

TEST_F(Tools, LocalhostIsReachedOverIpv4ThoughItResolvesToIpv6First) {
    const auto with_own_hosts = [this](Words words) {
        words.insert(words.begin(), {"unshare", "--map-root-user", "--mount", "sh", "-c",
                                     R"(mount --bind "$0" /etc/hosts && exec "$@")",
                                     folder.write("hosts", "::1 localhost\n127.0.0.1 localhost\n")});
        return run_to_end(words, {"XDG_CACHE_HOME=" + folder.path("cache")});
    };
    if (find_program("unshare").empty() ||
        !with_own_hosts({"getent", "hosts", "localhost"}).output.starts_with("::1")) {
        GTEST_SKIP() << "needs the right to make a mount namespace";
    }
    start();
    const Finished bots = with_own_hosts({program_path("breakwater-bots"), "--duration=0.1", "--connect",
                                          "localhost:" + std::to_string(endpoint.port)});
    EXPECT_EQ(bots.exit_code, 0) << bots.errors;
    EXPECT_TRUE(eventually_logs("joined from 127.0.0.1"));
}

TEST_F(Tools, RconIsOffWithoutAPassword) {
    const TcpListener taken({loopback_address, 0});
    start({"--rcon-port", std::to_string(taken.local_endpoint().port)});
    EXPECT_THAT(log, HasSubstr("RCON is off"));
}

TEST_F(Tools, MetricsHealthAndJsonLogs) {
    start({"--metrics-port=0", "--log-format=json"});
    join({.name = "Al \"the\" Bo"});
    command("status");
    const httplib::Response metrics = get("/metrics");
    EXPECT_THAT(metrics.get_header_value("Content-Type"), HasSubstr("text/plain; version=0.0.4"));
    EXPECT_THAT(metrics.body,
                AllOf(HasSubstr("\nbreakwater_players 1\n"), HasSubstr("le=\"+Inf\""), Not(HasSubstr("Bo"))));
    EXPECT_EQ(get("/health").status, 200);
    EXPECT_EQ(get("/other").status, 404);

    ASSERT_TRUE(eventually_logs("Bo joined"));
    std::istringstream lines(log);
    for (std::string line; std::getline(lines, line);) {
        EXPECT_EQ(nlohmann::json::parse(line)["level"], "info");
    }
}

TEST_F(Tools, PromtoolAcceptsTheMetrics) {
    if (find_program("promtool").empty()) {
        GTEST_SKIP() << "needs promtool, from the package prometheus";
    }
    start({"--metrics-port=0", "--map", folder.write("a \"b\\.map", yard_map())});
    const std::string metrics = get("/metrics").body;
    EXPECT_THAT(metrics, HasSubstr(R"(map="a \"b\\")"));
    const Finished result = run_to_end({"promtool", "check", "metrics"}, {}, metrics);
    EXPECT_EQ(result.exit_code, 0) << result.errors;
}

TEST_F(Tools, SystemdHearsOfReadinessHealthAndStopping) {
    sockaddr_un address{.sun_family = AF_UNIX};
    const std::string path = folder.path("notify");
    path.copy(address.sun_path, sizeof address.sun_path - 1);
    const Descriptor socket(::socket(AF_UNIX, SOCK_DGRAM, 0));
    ASSERT_EQ(::bind(socket.number(), reinterpret_cast<sockaddr*>(&address), sizeof address), 0);
    std::string heard;
    const auto hears = [&](std::string_view text) {
        return eventually([&] {
            read_available(socket.number(), heard, 1024);
            return heard.find(text) != std::string::npos;
        });
    };

    start({}, {"NOTIFY_SOCKET=" + path, "WATCHDOG_USEC=400000", "WATCHDOG_PID="});
    EXPECT_TRUE(hears("READY=1\nWATCHDOG=1\nSTATUS=0 of 64 players, sandbox on yard\nWATCHDOG=1\n")) << heard;
    process->request_stop();
    EXPECT_TRUE(hears("STOPPING=1\n"));
}

/// Notes each request to the Agones sidecar, and fails the first, as one that is still starting would.
class MockSidecar {
public:
    MockSidecar() {
        const auto note = [this](const httplib::Request& request, httplib::Response& response) {
            const std::scoped_lock lock(mutex_);
            response.status = requests_.empty() ? 503 : 200;
            EXPECT_EQ(request.get_header_value("Content-Type"), "application/json");
            requests_ += request.method + " " + request.path + " " + request.body + "\n";
        };
        http_.Post(".*", note).Patch(".*", note);
        port_ = http_.bind_to_any_port("127.0.0.1");
        thread_ = std::thread([this] { http_.listen_after_bind(); });
        while (!http_.is_running()) {
            std::this_thread::yield();
        }
    }

    ~MockSidecar() {
        http_.stop();
        thread_.join();
    }

    [[nodiscard]] int port() const { return port_; }

    [[nodiscard]] bool has_seen(std::string_view text) {
        const std::scoped_lock lock(mutex_);
        return requests_.find(text) != std::string::npos;
    }

private:
    httplib::Server http_;
    int port_ = 0;
    std::thread thread_;
    std::mutex mutex_;
    std::string requests_;
};

TEST_F(Tools, AgonesHearsOfReadinessHealthPlayersAndShutdown) {
    MockSidecar sidecar;
    start({}, {"AGONES_SDK_HTTP_PORT=" + std::to_string(sidecar.port())});
    EXPECT_TRUE(eventually([&] { return sidecar.has_seen("POST /ready {}\nPOST /ready {}\nPOST /health {}\n"); }));
    EXPECT_FALSE(sidecar.has_seen("/allocate"));
    join({});
    EXPECT_TRUE(eventually([&] {
        return sidecar.has_seen(
            "POST /allocate {}\n"
            R"(PATCH /v1beta1/counters/players {"count":"1"})");
    }));
    EXPECT_TRUE(sidecar.has_seen(R"(PATCH /v1beta1/counters/players {"capacity":"64"})"));
    process->request_stop();
    EXPECT_TRUE(eventually([&] { return sidecar.has_seen("POST /shutdown {}\n"); }));
}

}  // namespace
}  // namespace breakwater::testing
