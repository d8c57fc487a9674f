// The real breakwater-server on loopback, and real clients of it.
#pragma once

#include <gmock/gmock.h>

#include <functional>
#include <list>

#include "client/prediction/client.h"
#include "shared/net/enet_transport.h"
#include "shared/os/child_process.h"
#include "tests/support/paths.h"

namespace breakwater::testing {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;
using Words = std::vector<std::string>;

constexpr Seconds patience = 20;

struct Finished {
    std::optional<int> exit_code;
    std::string output;
    std::string errors;
};

Finished run_to_end(const Words& words, const Words& environment = {}, std::string_view input = "");

/// `environment`, without the variables of whatever supervises the tests, or those set for the user's own server.
Words own_environment(const Words& environment);

/// A floor with one spawn point.
std::string yard_map(Vec3 spawn = {0, 0, 0});

class Visitor : private Controller {
public:
    Visitor(const Endpoint& server, ClientOptions options);

    [[nodiscard]] WorldView view();
    [[nodiscard]] bool is_playing_on(std::string_view map);
    [[nodiscard]] bool has_ended() const { return client.phase() == ClientPhase::ended; }

    std::unique_ptr<EnetTransport> transport;
    Client client;
    Controls controls;

private:
    Controls next(const Situation& /*situation*/) override { return controls; }
};

class RunningServer : public ::testing::Test {
public:
    /// The server's command line, for a small map, a free port and a data folder of its own.
    [[nodiscard]] Words command_line(const Words& flags) const;

    /// `redirections` are a shell's, such as "</dev/null".
    void start(const Words& flags = {}, const Words& environment = {}, const std::string& redirections = "");

    /// Runs the clients until `condition` holds. Returns false if it does not in time.
    [[nodiscard]] bool eventually(const std::function<bool()>& condition, Seconds timeout = patience);
    [[nodiscard]] bool eventually_logs(std::string_view text);

    /// Returns once the client is playing, or has been refused.
    Visitor& join(ClientOptions options);

    /// Types a line on the console, and returns the reply.
    std::string command(const std::string& line);

    /// The endpoint that follows `text` in the log.
    [[nodiscard]] Endpoint logged_endpoint(std::string_view text) const;

    TemporaryFolder folder;
    std::string map_file = folder.write("yard.map", yard_map());
    Words launcher;  ///< A command that the server is run through, if any.
    std::optional<ChildProcess> process;
    Endpoint endpoint;
    std::string log;
    std::list<Visitor> visitors;
};

}  // namespace breakwater::testing
