#pragma once

#include <queue>
#include <set>
#include <unordered_set>

#include "shared/brains/links.h"

namespace breakwater {

/// Where a bot is to head now, and how.
struct Waypoint {
    enum class Manner : std::uint8_t {
        careful,  ///< Round whatever is in the way.
        direct,   ///< Straight at it, with no look at the floor, and however long that takes.
        striking,
    };

    Vec3 place;
    Manner manner = Manner::careful;
};

/// A way to a goal that may move. It searches a lattice of strides, and the links between them, by A*, a little on
/// each tick. So it needs no map of its own and never holds a tick up. It expects doors to open.
class Route {
public:
    /// `goal` holds the places where the feet may end. Nothing while it is still searching, or once it has led as
    /// near as it can.
    std::optional<Waypoint> follow(const Situation& situation, const Box& goal, Daring daring);

    /// Whether the bot is on its way through a link.
    [[nodiscard]] bool is_committed() const { return link_ && waypoints_.empty(); }

    [[nodiscard]] bool is_searching() const { return !open_.empty(); }

    /// Drops the way that it has, and searches again at once.
    void forget();

    /// Later searches go round the door with this index, or round none again.
    void avoid_door(int door) { avoided_doors_.insert(door); }
    void trust_doors() { avoided_doors_.clear(); }
    [[nodiscard]] bool avoids_door(int door) const { return avoided_doors_.contains(door); }

private:
    struct Node {
        Vec3 feet;
        float cost = 0;  ///< From the start, in m.
        int parent = -1;
        int link = -1;  ///< The one that leads here from the parent.
    };

    void start_search(const Terrain& terrain, Vec3 feet, const Box& goal);
    void search(const Terrain& terrain, Daring daring);
    void add_strides(const Terrain& terrain, int index, Daring daring);
    void add_links(const Terrain& terrain, int index);
    void add_exit(int index, int link);
    void add(const Node& node, bool is_dead_end);
    void take_best_way();
    std::optional<Vec3> next_waypoint(Vec3 feet);
    std::optional<Waypoint> follow_link(const PlayerState& self);

    Box goal_;
    std::vector<Node> nodes_;
    std::vector<Link> links_;       ///< Those of devices, and then the ladders that the search has come upon.
    std::size_t device_links_ = 0;  ///< How many are of devices.
    std::unordered_set<std::int64_t> visited_;
    std::priority_queue<std::pair<float, int>> open_;  ///< Minus the estimate, and the node.
    int nearest_ = 0;                                  ///< The node that is nearest to the goal.
    int ticks_until_search_ = 0;
    std::set<int> avoided_doors_;

    std::vector<Vec3> waypoints_;  ///< The next is last. They end at the first link, after which it searches anew.
    std::optional<Link> link_;
    int link_ticks_ = 0;
    std::uint8_t warp_count_ = 0;  ///< The bot's, when it last looked.
    bool has_flown_ = false;
};

}  // namespace breakwater
