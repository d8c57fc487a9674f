#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/hud/hud_model.h"
#include "client/ui/requests.h"
#include "shared/os/child_process.h"
#include "shared/query/server_events.h"

namespace breakwater {

/// Those that start a server for `match`. They call no bots, which join after the host.
std::vector<std::string> server_flags(const request::Host& match, const std::string& host_name);

/// A server, as a child process that ends with this object, or with this process however it dies.
class HostedServer {
public:
    /// Throws std::runtime_error if `program` cannot be started.
    HostedServer(request::Host match, const std::string& host_name, const std::string& program);

    /// Takes in what the server has reported, and passes on its log. Throws std::runtime_error, with its reason, if
    /// the server has ended.
    void update();

    /// Where this machine reaches the server, once it listens.
    [[nodiscard]] const std::optional<Endpoint>& endpoint() const { return endpoint_; }
    [[nodiscard]] const HostStatus& status() const { return status_; }

    /// Calls the bots that the match asked for, once. The host joins first, and so has the first spawn.
    void start_bots();

    void obey(const HostOrder& order);

    /// Why orders were refused, since the last call.
    std::vector<std::string> take_refusals();

private:
    void read_events(std::string& unread);
    void take(const server_event::Listening& event);
    void take(const server_event::Reply& event);
    void take(const server_event::Failure& event);
    static void take(const server_event::Logged& event);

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
