#pragma once

#include <algorithm>
#include <array>

namespace breakwater {

/// How many ticks pass from one of a client's snapshots to the next.
struct SnapshotPace {
    int alone = 1;  ///< For a spectator, or a player with nobody near.
    int in_company = 1;

    /// For how many ticks running a splash or a hit is sent. That outlasts a loss or two, and a gap between
    /// snapshots.
    [[nodiscard]] int repeats() const { return std::max({3, alone, in_company}); }

    bool operator==(const SnapshotPace&) const = default;
};

/// 15 snapshots a second at the usual tick rate. EntityFeed remembers no further back which samples fell due.
constexpr int longest_snapshot_interval = 4;

/// From a server that keeps up, to one that sheds all the work that it can.
inline constexpr std::array snapshot_paces{SnapshotPace{1, 1}, SnapshotPace{2, 1}, SnapshotPace{3, 1},
                                           SnapshotPace{3, 2}, SnapshotPace{3, 3}, SnapshotPace{4, 4}};

}  // namespace breakwater
