#pragma once

#include "server/core/membership.h"
#include "server/core/tally.h"

namespace breakwater {

/// The parts of the server that last from match to match.
struct Venue {
    Transport& transport;
    const ServerOptions& options;
    Membership& members;
    ServerCounters& counters;
    MatchObserver* observer = nullptr;
    SnapshotPace pace;
    Tally tally;

    /// Sends a line to the log, the observer, and every member, or if it has a team, that team's members.
    void publish(const ChatLine& line) const;
};

}  // namespace breakwater
