#pragma once

#include <array>

#include "shared/sim/step_context.h"
#include "shared/world/brush_set.h"

namespace breakwater {

/// Bodies stop this far from each other: more than both of their boxes can be off by rounding to the wire.
constexpr float body_skin = 5.0F / 1024;

/// What a sweep met.
struct Contact : SweepHit {
    /// A player's or a crate's id, a mover_id(), or no_entity for the level itself.
    EntityId with = no_entity;
    Vec3 velocity;  ///< Of a player or a crate.
};

/// Keeps the strongest push each way along each axis, because a sum of floats would depend on their order.
class OpposedPushes {
public:
    void add(Vec3 push) { extremes_ = extremes_.joined({push, push}); }
    [[nodiscard]] Vec3 net() const { return extremes_.low + extremes_.high; }

private:
    Box extremes_;
};

/// Which solids a body meets.
struct SolidFilter {
    EntityId self = no_entity;
    Layers layers = blocks_players;
    bool players = true;
    bool crates = true;
    /// False leaves out the bodies that stand on this one, so that it can rise and they can follow.
    bool riders = true;
    /// While the device with this index pushes a body, it is left out, and later ones have not yet moved.
    int pusher = -1;
};

/// The level and its movers, and no body.
constexpr SolidFilter level_only{.players = false, .crates = false};

/// What a player meets.
constexpr SolidFilter player_filter(const Tuning& tuning, EntityId player) {
    return {.self = player, .players = tuning.solid_players};
}

/// The level, its movers and the other bodies, as one body meets them during one tick. What is in `region` is
/// gathered once; a query that leaves it is slower, but has the same answer.
class Solids {
public:
    Solids(const StepContext& context, const Box& region, const SolidFilter& filter);

    /// Moves `box` by `motion`, and finds the first solid in its way. A box that starts inside one may move out of
    /// it, but no deeper. In the 2D game the normal has no y.
    [[nodiscard]] Contact sweep(const Box& box, Vec3 motion) const;

    [[nodiscard]] bool overlaps(const Box& box) const { return overlaps_level(box) || overlaps_body(box); }

    /// The level and its movers alone.
    [[nodiscard]] bool overlaps_level(const Box& box) const;

    [[nodiscard]] bool overlaps_body(const Box& box) const;

    /// Where a sphere is deepest in the level and its movers.
    [[nodiscard]] SphereTouch deepest_touch(const Sphere& sphere) const;

    /// This body's share of the move that parts it from the bodies that it overlaps, or zero. Sweep it.
    [[nodiscard]] Vec3 separation(const Box& box) const;

    /// The small move that restores a box's gap to a slanted face, where rounding has worn it away.
    [[nodiscard]] Vec3 clearance(const Box& box) const;

    /// Moves `box` by `motion`, and finds the first ladder in its way.
    [[nodiscard]] SweepHit sweep_ladders(const Box& box, Vec3 motion) const;

    /// Whether a box stands on a slick floor.
    [[nodiscard]] bool is_slick_under(const Box& box) const;

    /// The same place with the level and its movers alone.
    [[nodiscard]] Solids without_bodies() const;

    /// Whether a surface is gentle enough to stand on.
    [[nodiscard]] bool is_floor(Vec3 normal) const;

private:
    struct NearbyMover {
        int index;
        Vec3 offset;
    };

    /// A short list on the stack. It counts on when full, so that callers can tell that it is incomplete.
    template <class Item, std::size_t capacity>
    struct Gathered {
        std::array<Item, capacity> items;
        std::size_t count = 0;

        void add(const Item& item) {
            if (count < capacity) {
                items[count] = item;
            }
            ++count;
        }
        [[nodiscard]] bool is_complete() const { return count <= capacity; }
        [[nodiscard]] std::span<const Item> all() const { return {items.data(), count}; }
    };

    template <class Visit>
    void search_movers(const Box& area, Visit visit) const;
    template <class Visit>
    void search_bodies(const Box& area, Visit visit) const;
    template <class Visit>
    void for_each_mover(const Box& area, Visit visit) const;
    template <class Visit>
    void for_each_body(const Box& area, Visit visit) const;

    [[nodiscard]] bool covers(const Box& area) const;

    const StepContext* context_;
    Box region_;
    SolidFilter filter_;
    NearbyBrushes brushes_;
    Gathered<NearbyMover, 8> movers_;
    Gathered<const Obstacle*, 32> bodies_;
};

}  // namespace breakwater
