// From planes and control points to polygons, and from polygons to the brushes that sweeps use.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "shared/world/map_file.h"

namespace breakwater::mapfile {

/// Convex, and counter-clockwise as seen from in front.
struct PieceSide {
    std::vector<MapPoint> corners;
    MapPoint normal;
    const MapFace* face = nullptr;  ///< Null for a part of a patch.
};

/// The sides of a brush. One that is not a solid gets a warning, and has none.
std::vector<PieceSide> sides_of(const MapBrush& brush, Report& report);

/// Triangles that stay near the curve.
std::vector<PieceSide> triangles_of(const Patch& patch);

/// The solid that `sides` enclose.
Brush brush_of(std::span<const PieceSide> sides, Layers layers);

/// A brush with no thickness.
Brush facet_of(const PieceSide& triangle, Layers layers);

}  // namespace breakwater::mapfile
