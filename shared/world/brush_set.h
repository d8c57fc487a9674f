#pragma once

#include <cstdint>

#include "shared/math/box.h"

namespace breakwater {

/// What a brush is. Every query takes a mask of these.
using Layers = std::uint8_t;
constexpr Layers layer_solid = 1;
constexpr Layers layer_player_clip = 2;
constexpr Layers layer_water = 4;
constexpr Layers layer_trigger = 8;
constexpr Layers blocks_players = layer_solid | layer_player_clip;

/// A sweep stops this far short of a surface, so that rounding never leaves a body inside it.
constexpr float sweep_skin = 1.0F / 1024;

struct SweepHit {
    float fraction = 1;  ///< Of the way that was free. 1 if nothing was met.
    Vec3 normal;         ///< Of the surface that was met.
    bool started_inside = false;

    [[nodiscard]] bool hit() const { return fraction < 1; }
};

/// Convex brushes under a bounding volume hierarchy.
class BrushSet {
public:
    /// Moves `box` by `motion`, and finds the first brush in its way. A box may be a point. A box that starts inside a
    /// brush may move out of it, but no deeper.
    [[nodiscard]] SweepHit sweep(const Box& box, Vec3 motion, Layers mask) const;

    /// A box that only touches a brush does not overlap it.
    [[nodiscard]] bool overlaps(const Box& box, Layers mask) const;

    [[nodiscard]] bool contains(Vec3 point, Layers mask) const;
    [[nodiscard]] const Box& bounds() const;
};

}  // namespace breakwater
