#include "client/brains/route.h"

#include "shared/sim/rules.h"

namespace breakwater {
namespace {

constexpr float lattice_step = 1;
constexpr int expansions_per_tick = 24;
constexpr std::size_t max_route_nodes = 6000;
constexpr int ticks_between_searches = 45;
constexpr float jump_cost = 4;  ///< In m of walking.

/// Being on another floor counts for more than being some way off.
float remoteness(Vec3 from, Vec3 to) {
    return length(horizontal(to - from)) + 2 * std::abs(to.z - from.z);
}

std::int64_t lattice_key(Vec3 offset) {
    constexpr std::int64_t span = 1 << 16;
    constexpr float storey = 1.5F;
    return (std::lround(offset.z / storey) * span + std::lround(offset.y / lattice_step)) * span +
           std::lround(offset.x / lattice_step);
}

}  // namespace

std::optional<Vec3> Route::follow(const Situation& situation, Vec3 goal, Daring daring) {
    const Vec3 feet = situation.self->position;
    const bool is_stale = waypoints_.empty() || remoteness(goal, goal_) > remoteness(feet, goal) / 3;
    if (!open_.empty()) {
        search(situation, daring);
    } else if (--ticks_until_search_ <= 0 && is_stale && situation.self->medium == Medium::ground) {
        start_search(feet, goal);
    }
    return next_waypoint(feet);
}

void Route::start_search(Vec3 feet, Vec3 goal) {
    goal_ = goal;
    nodes_.clear();
    visited_ = {lattice_key({})};
    nearest_ = 0;
    ticks_until_search_ = ticks_between_searches;
    add({feet}, false);
}

void Route::search(const Situation& situation, Daring daring) {
    const Terrain terrain(situation);
    for (int i = 0; i < expansions_per_tick && !open_.empty(); ++i) {
        const int index = open_.top().second;
        open_.pop();
        expand(terrain, index, situation.rules->tuning.plane, daring);
        if (nodes_.size() >= max_route_nodes || remoteness(nodes_[nearest_].feet, goal_) < 2 * lattice_step) {
            open_ = {};
        }
    }
    if (open_.empty()) {
        waypoints_.clear();
        for (int index = nearest_; index >= 0; index = nodes_[index].parent) {
            waypoints_.push_back(nodes_[index].feet);
        }
    }
}

void Route::expand(const Terrain& terrain, int index, bool plane, Daring daring) {
    const Node from = nodes_[index];
    const int rows = plane ? 0 : 1;
    for (int row = -rows; row <= rows; ++row) {
        for (int column = -1; column <= 1; ++column) {
            const Vec3 motion = Vec3{static_cast<float>(column), static_cast<float>(row), 0} * lattice_step;
            if (visited_.contains(lattice_key(from.feet + motion - nodes_.front().feet))) {
                continue;
            }
            const std::optional<Stride> stride = terrain.stride(from.feet, motion, daring);
            if (stride && visited_.insert(lattice_key(stride->feet - nodes_.front().feet)).second) {
                add({stride->feet, from.cost + length(motion) + (stride->jumps ? jump_cost : 0), index},
                    stride->is_wet);
            }
        }
    }
}

void Route::add(const Node& node, bool is_dead_end) {
    // Overrating the distance left finds a fair route much sooner than the best one.
    constexpr float eagerness = 1.5F;
    const auto index = static_cast<int>(nodes_.size());
    nodes_.push_back(node);
    if (remoteness(node.feet, goal_) < remoteness(nodes_[nearest_].feet, goal_)) {
        nearest_ = index;
    }
    if (!is_dead_end) {
        open_.emplace(-(node.cost + eagerness * remoteness(node.feet, goal_)), index);
    }
}

std::optional<Vec3> Route::next_waypoint(Vec3 feet) {
    constexpr float reached = 1.5F * lattice_step;
    constexpr float lost = 12;
    const auto nearest =
        std::ranges::min_element(waypoints_, {}, [feet](Vec3 point) { return remoteness(feet, point); });
    if (nearest == waypoints_.end() || remoteness(feet, *nearest) > lost) {
        waypoints_.clear();
        return std::nullopt;
    }
    waypoints_.erase(nearest + 1, waypoints_.end());
    while (!waypoints_.empty() && length(waypoints_.back() - feet) < reached) {
        waypoints_.pop_back();
    }
    return waypoints_.empty() ? std::nullopt : std::optional(waypoints_.back());
}

}  // namespace breakwater
