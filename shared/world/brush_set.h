#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "shared/math/box.h"

namespace breakwater {

/// What a brush is. Every query takes a mask of these.
using Layers = std::uint8_t;
constexpr Layers layer_solid = 1;
constexpr Layers layer_player_clip = 2;
constexpr Layers layer_water = 4;
constexpr Layers layer_trigger = 8;
constexpr Layers layer_ladder = 16;
constexpr Layers layer_slick = 32;
constexpr Layers blocks_players = layer_solid | layer_player_clip;
constexpr Layers every_layer = 0xFF;

/// A sweep stops this far short of a surface, so that rounding never leaves a body inside it.
constexpr float sweep_skin = 1.0F / 1024;

/// A box that is less deep than this in a brush only touches it.
constexpr float touch_depth = sweep_skin / 4;

struct SweepHit {
    float fraction = 1;  ///< The share of the motion that was free. 1 if nothing was met.
    Vec3 normal;         ///< Of the surface that was met.
    bool started_inside = false;

    [[nodiscard]] bool hit() const { return fraction < 1; }
};

struct Sphere {
    Vec3 centre;
    float radius = 0;
    bool is_disc = false;  ///< For the 2D game: it has no extent along Y.

    [[nodiscard]] constexpr Box bounds() const {
        return Box{centre, centre}.grown({radius, is_disc ? 0 : radius, radius});
    }
};

/// A sphere comes free of a solid by a move of `depth` along `normal`. The depth is 0 if it is free already.
struct SphereTouch {
    Vec3 normal;
    float depth = 0;
};

/// The inside is where dot(normal, point) < distance.
struct Plane {
    Vec3 normal;
    double distance = 0;  ///< A double, so that a slope is as exact 4 km from the origin as beside it.
};

/// A convex solid: the part of `bounds` that is inside every plane. An axis-aligned box has no planes.
struct Brush {
    Box bounds;
    Layers layers = layer_solid;
    std::vector<Plane> planes;  ///< Its slanted faces, then the bevels that make a box sweep exact at its edges.
};

/// Convex brushes under a bounding volume hierarchy.
class BrushSet {
public:
    BrushSet() = default;
    explicit BrushSet(std::span<const Brush> brushes);

    /// Moves `box` by `motion`, and finds the first brush in its way. A box may be a point. A box that starts
    /// inside a brush may move out of it, but no deeper.
    [[nodiscard]] SweepHit sweep(const Box& box, Vec3 motion, Layers mask) const;

    /// A box that only touches a brush does not overlap it.
    [[nodiscard]] bool overlaps(const Box& box, Layers mask) const;

    /// A point on a brush's surface is in it, so there is no gap where two brushes meet.
    [[nodiscard]] bool contains(Vec3 point, Layers mask) const;

    /// The sphere's deepest overlap. Exact on faces and axis-aligned brushes; other edges count as their bevels.
    [[nodiscard]] SphereTouch deepest_touch(const Sphere& sphere, Layers mask) const;

    /// Finds the brushes whose bounds touch `region`, and returns their indices, as given to the constructor and in
    /// rising order, in the first part of `buffer`. That must have room for size().
    std::span<std::uint16_t> find_near(const Box& region, std::span<std::uint16_t> buffer) const;

    /// How many brushes have bounds that touch `region`, which is what a query there costs.
    [[nodiscard]] std::size_t count_near(const Box& region) const;

    [[nodiscard]] const Box& bounds() const { return bounds_; }
    [[nodiscard]] std::size_t size() const { return solids_.size(); }

private:
    friend class NearbyBrushes;
    class Builder;

    /// Below this depth the builder splits groups in half, which bounds the tree's depth and so a search's stack.
    static constexpr int max_uneven_depth = 16;
    static constexpr int max_depth = max_uneven_depth + 16;

    struct Solid {
        Box bounds;
        std::uint32_t index = 0;  ///< As given to the constructor.
        std::uint32_t first_plane = 0;
        std::uint16_t plane_count = 0;
        Layers layers = 0;
    };

    /// Four children, with their bounds side by side so that the compiler tests them all at once.
    struct Node {
        static constexpr int width = 4;
        std::array<std::array<float, width>, 3> low;
        std::array<std::array<float, width>, 3> high;
        std::array<std::int32_t, width> child;  ///< A node's index, or the complement of a solid's.
    };

    /// These call `visit` with each solid that they reach, until it returns true, and say whether it did.
    template <typename Test, typename Visit>
    bool search(Layers mask, Test children_to_enter, Visit visit) const;

    template <typename Visit>
    bool search_box(const Box& region, Layers mask, Visit visit) const;

    [[nodiscard]] std::span<const Plane> planes_of(const Solid& solid) const {
        return {planes_.data() + solid.first_plane, solid.plane_count};
    }

    Box bounds_;
    std::vector<Node> nodes_;
    std::vector<Solid> solids_;
    std::vector<Plane> planes_;
};

/// The brushes around one move, gathered once so that its several sweeps need no search. The answers are always
/// those of the whole set, which it asks when a query leaves `region`.
class NearbyBrushes {
public:
    NearbyBrushes(const BrushSet& set, const Box& region, Layers mask);

    [[nodiscard]] SweepHit sweep(const Box& box, Vec3 motion) const;
    [[nodiscard]] bool overlaps(const Box& box) const;

    /// Sliding along a slanted face erodes a box's `sweep_skin` gap, by one rounding error a tick. Returns the
    /// offset, of about one skin, that restores the gap. It is zero for a box that is clear, and for one that would
    /// only be pushed into another brush.
    [[nodiscard]] Vec3 clearance(const Box& box) const;

private:
    template <typename Visit>
    bool search_box(const Box& region, Visit visit) const;

    const BrushSet* set_;
    Box region_;
    Layers mask_;
    bool is_full_ = false;  ///< If so, `solids_` may be incomplete, and is not used.
    std::size_t count_ = 0;
    std::array<const BrushSet::Solid*, 64> solids_;
};

}  // namespace breakwater
