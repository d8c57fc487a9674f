#pragma once

#include <array>
#include <span>
#include <vector>

#include "shared/math/box.h"
#include "shared/sim/entity.h"

namespace breakwater {

/// A player or a crate at the start of a tick, as the other bodies meet it.
struct Obstacle {
    EntityId id = no_entity;
    Box box;  ///< Around its position rounded to the wire's steps, so a client knows a resting body's box exactly.
    Vec3 velocity;
    /// A player's last wish vector. Zero for a crate, and for a body that the caller does not simulate.
    Vec3 push;
    TeamId team = no_team;
};

/// Every body's box at the start of a tick. Bodies affect each other only through this, so their order never
/// matters.
class Others {
public:
    /// Takes the state's own bodies, and `remote`: the bodies that the caller knows but does not simulate.
    void rebuild(const Tuning& tuning, const State& state, std::span<const Entity> remote = {});

    /// Calls `visit` with each obstacle that overlaps `area`. The order differs between a server and its clients,
    /// so nothing may depend on it.
    template <class Visit>
    void for_each(const Box& area, Visit&& visit) const {
        const Cell first = cell_of(area.low - largest_half_);
        Cell last = cell_of(area.high + largest_half_);
        for (int axis = 0; axis < 3; ++axis) {
            last[axis] = std::min(last[axis], first[axis] + sides_[axis] - 1);
        }
        for (int layer = first[2]; layer <= last[2]; ++layer) {
            for (int row = first[1]; row <= last[1]; ++row) {
                for (int column = first[0]; column <= last[0]; ++column) {
                    visit_bucket(bucket_of({column, row, layer}), area, visit);
                }
            }
        }
    }

    /// Replaces `found` with the obstacles that overlap `area`, in order of id.
    void find(const Box& area, std::vector<const Obstacle*>& found) const;

private:
    using Cell = std::array<int, 3>;

    static Cell cell_of(Vec3 point) {
        const auto along = [](float metres) {
            constexpr float edge = 2;
            constexpr float far = 8192;
            return static_cast<int>((std::min(std::max(metres, -far), far) + far) / edge);
        };
        return {along(point.x), along(point.y), along(point.z)};
    }

    [[nodiscard]] int bucket_of(const Cell& cell) const {
        const auto wrapped = [&](int axis) { return cell[axis] & (sides_[axis] - 1); };
        return (wrapped(2) * sides_[1] + wrapped(1)) * sides_[0] + wrapped(0);
    }

    template <class Visit>
    void visit_bucket(int bucket, const Box& area, Visit& visit) const {
        for (int i = first_in_bucket_[bucket]; i >= 0; i = next_in_bucket_[i]) {
            if (obstacles_[i].box.overlaps(area)) {
                visit(obstacles_[i]);
            }
        }
    }

    void add(EntityId id, Vec3 feet, Vec3 size, Vec3 velocity, Vec3 push = {}, TeamId team = no_team);
    void choose_sides();
    void fill_buckets();

    std::vector<Obstacle> obstacles_;
    /// Obstacles are listed by their centres in a block of buckets, which repeats across the level like a tile.
    std::vector<int> first_in_bucket_;
    std::vector<int> next_in_bucket_;
    Cell sides_{};  ///< Of that block, in buckets. Each is a power of two, once rebuilt.
    Vec3 largest_half_;
};

}  // namespace breakwater
