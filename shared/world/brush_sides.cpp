// A face's polygon is what is left of a huge square in its plane, once every other face has cut it.
#include <algorithm>

#include "shared/world/shapes.h"

namespace breakwater::mapfile {
namespace {

constexpr double huge_square = 0x1p24;  ///< Units, from its centre to its edges.
constexpr double on_plane = 1e-4;       ///< Units.

void make_huge_square(const MapFace& face, std::vector<MapPoint>& corners) {
    const MapPoint helper = std::abs(face.normal.z) > 0.7 ? MapPoint{1, 0, 0} : MapPoint{0, 0, 1};
    const MapPoint across = normalized(cross(helper, face.normal)) * huge_square;
    const MapPoint up = cross(face.normal, across);
    const MapPoint centre = face.normal * face.distance;
    corners = {centre - across - up, centre + across - up, centre + across + up, centre - across + up};
}

void cut_by(const MapFace& face, std::vector<MapPoint>& corners, std::vector<MapPoint>& scratch) {
    const auto height = [&](MapPoint point) { return dot(face.normal, point) - face.distance; };
    if (std::ranges::all_of(corners, [&](MapPoint corner) { return height(corner) <= on_plane; })) {
        return;
    }
    scratch.clear();
    MapPoint from = corners.back();
    for (const MapPoint to : corners) {
        const double before = height(from);
        const double after = height(to);
        if (std::min(before, after) < -on_plane && std::max(before, after) > on_plane) {
            scratch.push_back(from + (to - from) * (before / (before - after)));
        }
        if (after <= on_plane) {
            scratch.push_back(to);
        }
        from = to;
    }
    corners.swap(scratch);
}

/// Rounds away the error of cutting, so that corners which should be equal, or whole numbers, are exactly so.
MapPoint snapped(MapPoint point) {
    const auto snap = [](double value) { return std::floor(value * 0x1p16 + 0.5) * 0x1p-16; };
    return {snap(point.x), snap(point.y), snap(point.z)};
}

std::vector<const MapFace*> usable_faces(const MapBrush& brush, Report& report) {
    std::vector<const MapFace*> faces;
    for (const MapFace& face : brush.faces) {
        const auto repeats = [&](const MapFace* other) {
            return is_within(face.normal - other->normal, 1e-9) &&
                   std::abs(face.distance - other->distance) < on_plane;
        };
        if (face.normal == MapPoint{}) {
            report.warn(face.line, "this face's three points are in a line, so the face is left out");
        } else if (std::ranges::any_of(faces, repeats)) {
            report.warn(face.line, "this face repeats a plane of its brush, so the face is left out");
        } else {
            faces.push_back(&face);
        }
    }
    return faces;
}

std::vector<PieceSide> cut_sides(const std::vector<const MapFace*>& faces) {
    std::vector<PieceSide> sides;
    sides.reserve(faces.size());
    std::vector<MapPoint> corners;
    std::vector<MapPoint> scratch;
    for (const MapFace* face : faces) {
        make_huge_square(*face, corners);
        for (const MapFace* other : faces) {
            if (other != face) {
                cut_by(*other, corners, scratch);
            }
        }
        if (corners.size() >= 3) {
            std::ranges::transform(corners, corners.begin(), snapped);
            sides.push_back({corners, face->normal, face});
        }
    }
    return sides;
}

template <typename Test>
bool any_corner(const std::vector<PieceSide>& sides, Test test) {
    return std::ranges::any_of(sides,
                               [&](const PieceSide& side) { return std::ranges::any_of(side.corners, test); });
}

/// What keeps `sides` from being a solid, or nothing.
std::string_view flaw_of(const std::vector<PieceSide>& sides) {
    if (any_corner(sides, [](MapPoint corner) { return !is_within(corner, huge_square / 2); })) {
        return "is not closed on every side";
    }
    const auto has_depth = [&](const PieceSide& side) {
        return any_corner(sides,
                          [&](MapPoint corner) { return dot(side.normal, corner) < side.face->distance - 0.01; });
    };
    return sides.size() >= 4 && std::ranges::all_of(sides, has_depth) ? "" : "has no volume";
}

}  // namespace

std::vector<PieceSide> sides_of(const MapBrush& brush, Report& report) {
    std::vector<PieceSide> sides = cut_sides(usable_faces(brush, report));
    if (const std::string_view flaw = flaw_of(sides); !flaw.empty()) {
        report.warn(brush.line, "this brush " + std::string(flaw) + ", so it is left out");
        return {};
    }
    for (const PieceSide& side : sides) {
        for (const MapPoint corner : side.corners) {
            report.check_coordinates(brush.line, corner);
        }
    }
    return sides;
}

}  // namespace breakwater::mapfile
