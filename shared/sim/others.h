#pragma once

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
        const Box centres = area.grown(widest_half_);
        const int first_column = cell_of(centres.low.x);
        const int first_row = cell_of(centres.low.y);
        const int columns = std::min(cell_of(centres.high.x) - first_column + 1, side_);
        const int rows = std::min(cell_of(centres.high.y) - first_row + 1, side_);
        for (int row = first_row; row < first_row + rows; ++row) {
            for (int column = first_column; column < first_column + columns; ++column) {
                for (int i = first_in_bucket_[bucket_of(column, row)]; i >= 0; i = next_in_bucket_[i]) {
                    if (obstacles_[i].box.overlaps(area)) {
                        visit(obstacles_[i]);
                    }
                }
            }
        }
    }

    /// Replaces `found` with the obstacles that overlap `area`, in order of id.
    void find(const Box& area, std::vector<const Obstacle*>& found) const;

private:
    static int cell_of(float metres) {
        constexpr float cell = 2;
        constexpr float far = 8192;
        return static_cast<int>((std::clamp(metres, -far, far) + far) / cell);
    }

    [[nodiscard]] int bucket_of(int column, int row) const {
        return (row & (side_ - 1)) * side_ + (column & (side_ - 1));
    }

    void add(EntityId id, Vec3 feet, Vec3 size, Vec3 velocity, Vec3 push = {}, TeamId team = no_team);
    void fill_buckets();

    std::vector<Obstacle> obstacles_;
    /// Obstacles are listed by their centres in a square of buckets, which repeats across the level like a tile.
    std::vector<int> first_in_bucket_;
    std::vector<int> next_in_bucket_;
    int side_ = 0;  ///< A power of two, once rebuilt.
    float widest_half_ = 0;
};

}  // namespace breakwater
