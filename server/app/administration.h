#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <thread>

#include "server/admin/commands/commands.h"
#include "server/admin/consoles/console.h"
#include "server/admin/consoles/rcon_server.h"
#include "server/admin/monitoring/agones.h"
#include "server/admin/monitoring/metrics_server.h"
#include "server/admin/monitoring/query_port.h"
#include "server/admin/monitoring/systemd.h"

namespace breakwater {

/// The second thread, which does all that may block: commands, loading maps, the ban file, and telling supervisors.
class Administration {
public:
    /// Opens the RCON and metrics ports. Throws std::runtime_error, naming the address and port.
    Administration(const Config& config, EnetTransport& transport, CommandTarget target,
                   std::shared_ptr<StatusBoard> board);
    ~Administration();
    Administration(const Administration&) = delete;
    Administration& operator=(const Administration&) = delete;

    /// Call it once players can join.
    void start();

    /// Waits for the command in hand, and takes no more.
    void stop();

private:
    void work_until_stopped();
    void wait_for_work() const;
    void take_requests();
    std::string execute(std::string_view line, const std::string& who);
    void keep_house(Seconds now);
    void save_again();
    void quit_if_deserted(Seconds now);
    void publish_status();

    CommandTarget target_;
    std::shared_ptr<StatusBoard> board_;
    bool is_supervised_;
    Seconds exit_when_empty_;
    Seconds last_occupied_;
    Seconds next_housekeeping_ = 0;
    Seconds next_save_ = 0;

    Console console_;
    QueryPort queries_;
    std::optional<RconServer> rcon_;
    std::unique_ptr<HttpServer> metrics_;
    std::optional<AgonesClient> agones_;
    SystemdNotifier systemd_;

    std::atomic<bool> stopping_ = false;
    std::thread thread_;
};

}  // namespace breakwater
