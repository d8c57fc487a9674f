#pragma once

#include <string>

#include "server/admin/monitoring/status.h"

namespace breakwater {

/// Speaks the protocol of sd_notify(3), if systemd asked for it in the environment. No call waits.
class SystemdNotifier {
public:
    SystemdNotifier();

    void ready() const;
    void stopping() const;

    /// Call it often. It keeps the status line current, and feeds the watchdog for as long as the game ticks.
    void update(const StatusBoard& board, Seconds now);

private:
    std::string socket_;
    Seconds watchdog_timeout_ = 0;  ///< 0 for none.
    Seconds next_feed_ = 0;
    std::string status_line_;
};

}  // namespace breakwater
