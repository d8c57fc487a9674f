#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/hud/hud_model.h"
#include "client/ui/requests.h"
#include "shared/os/child_process.h"
#include "shared/query/server_events.h"

namespace breakwater {

/// The command that starts a server for `match`. It adds no bots, as those must join after the host.
std::vector<std::string> server_command(const std::string& program, const request::Host& match,
                                        const std::string& host_name);

/// A server in a child process. It ends when this object is destroyed, or when our process dies in any way.
class HostedServer {
public:
    /// Throws std::runtime_error if `program` cannot be started.
    HostedServer(request::Host match, const std::string& host_name, const std::string& program);

    /// Reads the server's reports, and forwards its log. Throws std::runtime_error, with the reason, if the server
    /// has ended.
    void update();

    /// Where this machine reaches the server, once it listens.
    [[nodiscard]] const std::optional<Endpoint>& endpoint() const { return endpoint_; }
    [[nodiscard]] const HostStatus& status() const { return status_; }

    /// Adds the match's bots, once. Call after the host has joined, so that the host gets the first spawn.
    void start_bots();

    void obey(const request::Order& order);

    /// The server's reasons for the orders that it refused since the last call.
    std::vector<std::string> take_refusals() { return std::exchange(refusals_, {}); }

private:
    void read_events(std::string& unread);
    void take(const ServerEvent& event);

    request::Host match_;
    ChildProcess server_;
    std::string unread_output_;
    std::string unread_log_;
    std::optional<Endpoint> endpoint_;
    HostStatus status_;
    std::vector<std::string> refusals_;
    std::string failure_;
};

}  // namespace breakwater
