#pragma once

#include "server/core/membership.h"
#include "server/core/tally.h"

namespace breakwater {

/// What lasts from match to match.
struct Venue {
    Transport& transport;
    const ServerOptions& options;
    Membership& members;
    ServerCounters& counters;
    MatchObserver* observer = nullptr;
    SnapshotPace pace;
    Tally tally;

    /// To the log, the observer, and every member. A line with a team reaches only that team's members.
    void publish(const ChatLine& line) const;
};

}  // namespace breakwater
