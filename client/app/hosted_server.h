#pragma once

#include <list>
#include <optional>
#include <string>
#include <vector>

#include "client/ui/requests.h"
#include "client/ui/ui_model.h"
#include "shared/os/child_process.h"

namespace breakwater {

/// What to type at a server's console for each.
std::vector<std::string> console_lines(const HostOrder& order);

/// A server and its bots, as child processes that end with this object, or with this process however it dies.
class HostedServer {
public:
    /// Throws std::runtime_error if the server's program cannot be started.
    HostedServer(request::Host match, const std::string& host_name);
    ~HostedServer();
    HostedServer(const HostedServer&) = delete;
    HostedServer& operator=(const HostedServer&) = delete;

    /// Passes on what the children have logged. Throws std::runtime_error, with its reason, if the server has
    /// ended.
    void update();

    /// Where this machine reaches the server, once it listens.
    [[nodiscard]] const std::optional<Endpoint>& endpoint() const { return endpoint_; }
    [[nodiscard]] const HostStatus& status() const { return status_; }

    /// Starts the bots that the match asked for, once. The host joins first, and so has the first spawn.
    void start_bots();

    void obey(const HostOrder& order);

    /// What the server answered to commands, and why bots could not start.
    std::vector<std::string> take_replies();

private:
    struct BotGroup {
        BotGroup(const std::vector<std::string>& arguments, const std::vector<std::string>& environment, int bots)
            : process(arguments, environment), count(bots) {}

        ChildProcess process;
        int count;  ///< 0 once they have been asked to stop.
    };

    void add_bots(int count);
    void remove_bots();
    void read_log();
    void command(const std::string& line);
    [[nodiscard]] std::vector<std::string> environment() const;

    request::Host match_;
    ChildProcess server_;
    std::list<BotGroup> bots_;
    bool bots_fight_;
    std::size_t groups_started_ = 0;
    std::string unread_log_;
    std::string unread_replies_;
    std::string last_log_line_;
    std::optional<Endpoint> endpoint_;
    HostStatus status_;
};

}  // namespace breakwater
