#include "shared/brains/route.h"

#include "shared/brains/doors.h"
#include "shared/sim/rules.h"
#include "shared/world/level.h"

namespace breakwater {
namespace {

constexpr float lattice_step = 1;
constexpr int expansions_per_tick = 24;
constexpr std::size_t max_route_nodes = 6000;
constexpr int ticks_between_searches = 45;

// Each costs a route as much as this many m of walking.
constexpr float jump_cost = 4;
constexpr float link_cost = 4;
constexpr float locked_door_cost = 16;

/// Being on another floor counts for more than being some way off.
float remoteness(Vec3 from, Vec3 to) {
    return length(horizontal(to - from)) + 2 * std::abs(to.z - from.z);
}

float remoteness(Vec3 from, const Box& to) {
    return remoteness(from, to.nearest_to(from));
}

std::int64_t lattice_key(Vec3 offset) {
    constexpr std::int64_t span = 1 << 16;
    constexpr float storey = 1.5F;
    return (std::lround(offset.z / storey) * span + std::lround(offset.y / lattice_step)) * span +
           std::lround(offset.x / lattice_step);
}

}  // namespace

std::optional<Waypoint> Route::follow(const Situation& situation, const Box& goal, Daring daring) {
    const PlayerState& self = *situation.self;
    if (warp_count_ != self.warp_count) {
        warp_count_ = self.warp_count;
        forget();
    }
    if (is_committed()) {
        return follow_link(self);
    }
    const Terrain terrain(situation);
    const bool is_stale =
        waypoints_.empty() || remoteness(goal.centre(), goal_) > remoteness(self.position, goal) / 3;
    if (is_searching()) {
        if (situation.may_plan) {
            search(terrain, daring);
        }
    } else {
        --ticks_until_search_;
        if (ticks_until_search_ <= 0 && is_stale && self.medium == Medium::ground && situation.may_plan) {
            start_search(terrain, self.position, goal);
        }
    }
    if (const std::optional<Vec3> place = next_waypoint(self.position)) {
        return Waypoint{*place};
    }
    return link_ ? follow_link(self) : std::nullopt;
}

void Route::forget() {
    open_ = {};
    waypoints_.clear();
    link_.reset();
    ticks_until_search_ = 0;
}

void Route::start_search(const Terrain& terrain, Vec3 feet, const Box& goal) {
    goal_ = goal;
    nodes_.clear();
    links_ = links_near(terrain, feet);
    device_links_ = links_.size();
    visited_ = {lattice_key({})};
    nearest_ = 0;
    ticks_until_search_ = ticks_between_searches;
    add({feet}, false);
}

void Route::search(const Terrain& terrain, Daring daring) {
    for (int i = 0; i < expansions_per_tick && !open_.empty(); ++i) {
        const int index = open_.top().second;
        open_.pop();
        add_strides(terrain, index, daring);
        add_links(terrain, index);
        if (nodes_.size() >= max_route_nodes || remoteness(nodes_[nearest_].feet, goal_) < 2 * lattice_step) {
            open_ = {};
        }
    }
    if (open_.empty()) {
        take_best_way();
    }
}

void Route::add_strides(const Terrain& terrain, int index, Daring daring) {
    const Node from = nodes_[index];
    const int rows = terrain.tuning().plane ? 0 : 1;
    for (int row = -rows; row <= rows; ++row) {
        for (int column = -1; column <= 1; ++column) {
            const Vec3 motion = Vec3{static_cast<float>(column), static_cast<float>(row), 0} * lattice_step;
            if (const std::optional<Link> ladder = ladder_ahead(terrain, from.feet, motion)) {
                links_.push_back(*ladder);
                add_exit(index, static_cast<int>(links_.size()) - 1);
            }
            if (visited_.contains(lattice_key(from.feet + motion - nodes_.front().feet))) {
                continue;
            }
            const std::optional<Stride> stride = terrain.stride(from.feet, motion, daring);
            const std::optional<int> door = stride ? door_across(terrain, from.feet, motion) : std::nullopt;
            if (!stride || (door && avoids_door(*door)) ||
                !visited_.insert(lattice_key(stride->feet - nodes_.front().feet)).second) {
                continue;
            }
            const bool is_locked = door && !terrain.level().devices[*door].opens_on_approach;
            const float cost =
                length(motion) + (stride->jumps ? jump_cost : 0) + (is_locked ? locked_door_cost : 0);
            if (!is_in_a_trap(terrain, stride->feet)) {
                add({stride->feet, from.cost + cost, index}, stride->is_wet);
            }
        }
    }
}

void Route::add_links(const Terrain& terrain, int index) {
    const Vec3 feet = nodes_[index].feet;
    const Vec3 raised = feet + Vec3{0, 0, terrain.tuning().move.step_height};
    const Box reach = terrain.body_at(feet).grown({lattice_step, lattice_step, 0});
    for (std::size_t link = 0; link < device_links_; ++link) {
        const Box& mouth = links_[link].mouth;
        if (mouth.grown({0, 0, lattice_step / 2}).overlaps(reach) &&
            terrain.free_share(raised, horizontal(mouth.nearest_to(feet) - feet) / 2) == 1) {
            add_exit(index, static_cast<int>(link));
        }
    }
}

void Route::add_exit(int index, int link) {
    const Vec3 exit = links_[link].exit;
    if (visited_.insert(lattice_key(exit - nodes_.front().feet)).second) {
        add({exit, nodes_[index].cost + link_cost, index, link}, false);
    }
}

void Route::add(const Node& node, bool is_dead_end) {
    // Overrating the distance left finds a fair route much sooner than the best one.
    constexpr float eagerness = 1.5F;
    const auto index = static_cast<int>(nodes_.size());
    nodes_.push_back(node);
    float left = remoteness(node.feet, goal_);
    if (left < remoteness(nodes_[nearest_].feet, goal_)) {
        nearest_ = index;
    }
    for (const Link& link : std::span(links_).first(device_links_)) {
        left = std::min(left, remoteness(node.feet, link.mouth) + link_cost + remoteness(link.exit, goal_));
    }
    if (!is_dead_end) {
        open_.emplace(-(node.cost + eagerness * left), index);
    }
}

void Route::take_best_way() {
    waypoints_.clear();
    link_.reset();
    link_ticks_ = 0;
    has_flown_ = false;
    for (int index = nearest_; index >= 0; index = nodes_[index].parent) {
        if (nodes_[index].link >= 0) {
            link_ = links_[nodes_[index].link];
            waypoints_.clear();
        } else {
            waypoints_.push_back(nodes_[index].feet);
        }
    }
}

std::optional<Waypoint> Route::follow_link(const PlayerState& self) {
    constexpr int longest_link_ticks = 720;
    constexpr float strayed = 4;
    const Link link = *link_;
    const Vec3 feet = self.position;
    const bool is_on_ground = self.medium == Medium::ground;
    has_flown_ = has_flown_ || (link.kind == Link::Kind::pad && self.on_pad);
    const bool is_up =
        (link.kind == Link::Kind::lift || link.kind == Link::Kind::ladder) && feet.z > link.exit.z - 0.25F;
    const bool has_arrived = is_on_ground && ((has_flown_ && !self.on_pad) || remoteness(feet, link.exit) < 0.75F);
    const bool has_strayed = !has_flown_ && length(horizontal(link.mouth.nearest_to(feet) - feet)) > strayed;
    ++link_ticks_;
    if (has_arrived || has_strayed || link_ticks_ > longest_link_ticks) {
        forget();
        return std::nullopt;
    }
    return Waypoint{has_flown_ || is_up ? link.exit : link.mouth.centre(), Waypoint::Manner::direct};
}

std::optional<Vec3> Route::next_waypoint(Vec3 feet) {
    constexpr float reached = 1.5F * lattice_step;
    constexpr float lost = 12;
    const auto nearest =
        std::ranges::min_element(waypoints_, {}, [feet](Vec3 point) { return remoteness(feet, point); });
    if (nearest == waypoints_.end() || remoteness(feet, *nearest) > lost) {
        waypoints_.clear();
        link_.reset();
        return std::nullopt;
    }
    waypoints_.erase(nearest + 1, waypoints_.end());
    while (!waypoints_.empty() && length(waypoints_.back() - feet) < reached) {
        waypoints_.pop_back();
    }
    return waypoints_.empty() ? std::nullopt : std::optional(waypoints_.back());
}

}  // namespace breakwater
