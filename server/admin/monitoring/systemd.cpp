#include "server/admin/monitoring/systemd.h"

#include <fmt/core.h>

#include "shared/os/program.h"
#include "shared/os/sockets.h"
#include "shared/text/text.h"

namespace breakwater {

SystemdNotifier::SystemdNotifier() : socket_(environment_variable("NOTIFY_SOCKET").value_or("")) {
    const std::string own_id = std::to_string(process_id());
    if (environment_variable("WATCHDOG_PID").value_or(own_id) == own_id) {
        watchdog_timeout_ = parse_number(environment_variable("WATCHDOG_USEC").value_or("")).value_or(0) / 1e6;
    }
}

void SystemdNotifier::ready() const {
    send_local_datagram(socket_, "READY=1\n");
}

void SystemdNotifier::stopping() const {
    send_local_datagram(socket_, "STOPPING=1\n");
}

void SystemdNotifier::update(const StatusBoard& board, Seconds now) {
    if (watchdog_timeout_ > 0 && now >= next_feed_ && board.is_healthy(now)) {
        next_feed_ = now + watchdog_timeout_ / 4;
        send_local_datagram(socket_, "WATCHDOG=1\n");
    }
    const std::shared_ptr<const Status> status = board.latest();
    std::string line = fmt::format("STATUS={} of {} players, {} on {}\n", status->players.size(),
                                   status->max_players, status->mode, printable(status->map));
    if (line != status_line_ && send_local_datagram(socket_, line)) {
        status_line_ = std::move(line);
    }
}

}  // namespace breakwater
