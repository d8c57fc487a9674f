#pragma once

#include <queue>
#include <unordered_set>

#include "client/brains/terrain.h"

namespace breakwater {

/// A way on foot to a goal that may move. It searches a lattice of strides by A*, a little on each tick, so it
/// needs no map of its own and never holds a tick up. It knows nothing of lifts, teleporters or locked doors.
class Route {
public:
    /// Where to head now. Nothing while it is still searching, or once it has led as near as it can.
    std::optional<Vec3> follow(const Situation& situation, Vec3 goal, Daring daring);

private:
    struct Node {
        Vec3 feet;
        float cost = 0;  ///< From the start, in m.
        int parent = -1;
    };

    void start_search(Vec3 feet, Vec3 goal);
    void search(const Situation& situation, Daring daring);
    void expand(const Terrain& terrain, int index, bool plane, Daring daring);
    void add(const Node& node, bool is_dead_end);
    std::optional<Vec3> next_waypoint(Vec3 feet);

    Vec3 goal_;
    std::vector<Node> nodes_;
    std::unordered_set<std::int64_t> visited_;
    std::priority_queue<std::pair<float, int>> open_;  ///< Minus the estimate, and the node.
    int nearest_ = 0;                                  ///< The node that is nearest to the goal.
    int ticks_until_search_ = 0;
    std::vector<Vec3> waypoints_;  ///< The next is last.
};

}  // namespace breakwater
