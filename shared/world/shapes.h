// From planes and control points to polygons, and from polygons to the brushes that sweeps use.
#pragma once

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

/// The solid that `sides` enclose. One triangle gives a brush with no thickness.
Brush brush_of(std::span<const PieceSide> sides, Layers layers);

}  // namespace breakwater::mapfile
