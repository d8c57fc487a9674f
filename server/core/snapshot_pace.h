#pragma once

#include <array>

namespace breakwater {

/// How many ticks pass from one of a client's snapshots to the next.
struct SnapshotPace {
    int alone = 1;  ///< For a spectator, or a player with nobody near.
    int in_company = 1;

    bool operator==(const SnapshotPace&) const = default;
};

/// A splash or a hit is repeated for three ticks, so a client that gets every third snapshot misses none.
constexpr int longest_snapshot_interval = 3;

/// From a server that keeps up, to one that sheds all the work that it can.
inline constexpr std::array snapshot_paces{SnapshotPace{1, 1}, SnapshotPace{2, 1}, SnapshotPace{3, 1},
                                           SnapshotPace{3, 2}, SnapshotPace{3, 3}};

}  // namespace breakwater
