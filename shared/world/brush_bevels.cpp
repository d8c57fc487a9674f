// A brush grown by a box has more sides than the brush: the six of its bounds, and one for each edge of its outline
// as seen along each axis. Without those bevels a box would be stopped in thin air beside every sharp edge.
#include <algorithm>

#include "shared/world/shapes.h"

namespace breakwater::mapfile {
namespace {

/// A corner as seen along an axis.
using Flat = std::pair<double, double>;

/// The convex hull, by Andrew's monotone chain: counter-clockwise, and closed by a repeat of its first point.
std::vector<Flat> outline_of(std::vector<Flat> points) {
    std::ranges::sort(points);
    points.erase(std::unique(points.begin(), points.end()), points.end());
    std::vector<Flat> outline;
    const auto turns_left = [&](Flat next) {
        const auto [u, v] = outline[outline.size() - 2];
        return (outline.back().first - u) * (next.second - v) > (outline.back().second - v) * (next.first - u);
    };
    for (int half = 0; half < 2; ++half) {
        const std::size_t fixed = std::max<std::size_t>(outline.size(), 1);
        for (const Flat& point : std::span(points).subspan(half)) {
            while (outline.size() > fixed && !turns_left(point)) {
                outline.pop_back();
            }
            outline.push_back(point);
        }
        std::ranges::reverse(points);
    }
    return outline;
}

bool is_axial(MapPoint normal, double tolerance) {
    const auto is_part = [&](int axis) { return std::abs(normal[axis]) > tolerance ? 1 : 0; };
    return is_part(0) + is_part(1) + is_part(2) <= 1;
}

/// The distance is taken with the rounded normal, so the plane still passes through the point, however far out.
Plane plane_through(MapPoint point, MapPoint normal) {
    const Vec3 rounded = to_vec3(normal);
    return {rounded, dot({rounded.x, rounded.y, rounded.z}, point) / units_per_metre};
}

void add_bevels(std::span<const MapPoint> corners, int axis, std::vector<Plane>& planes) {
    std::vector<Flat> flat;
    flat.reserve(corners.size());
    for (const MapPoint corner : corners) {
        flat.emplace_back(corner[(axis + 1) % 3], corner[(axis + 2) % 3]);
    }
    const auto unflatten = [&](double u, double v) {
        return std::array{MapPoint{0, u, v}, MapPoint{v, 0, u}, MapPoint{u, v, 0}}[axis];
    };
    const std::vector<Flat> outline = outline_of(std::move(flat));
    for (std::size_t i = 1; i < outline.size(); ++i) {
        const auto [u, v] = outline[i - 1];
        const MapPoint outward = unflatten(outline[i].second - v, u - outline[i].first);
        const MapPoint normal = normalized(outward);
        const auto repeats = [&](const Plane& plane) { return length(plane.normal - to_vec3(normal)) < 1e-5F; };
        if (length(outward) > 0.01 && !is_axial(normal, 1e-5) && std::ranges::none_of(planes, repeats)) {
            planes.push_back(plane_through(unflatten(u, v), normal));
        }
    }
}

}  // namespace

Brush brush_of(std::span<const PieceSide> sides, Layers layers) {
    const bool is_triangle = sides.size() == 1;
    Brush brush{Box{metres(sides[0].corners[0]), metres(sides[0].corners[0])}, layers};
    std::vector<MapPoint> corners;
    for (const PieceSide& side : sides) {
        corners.insert(corners.end(), side.corners.begin(), side.corners.end());
        // A face that is square to an axis needs no plane, as the brush's bounds already give it.
        if (!is_axial(side.normal, 1e-9)) {
            brush.planes.push_back(plane_through(side.corners[0], side.normal));
            if (is_triangle) {
                brush.planes.push_back(plane_through(side.corners[0], side.normal * -1));
            }
        }
    }
    for (const MapPoint corner : corners) {
        brush.bounds = brush.bounds.joined({metres(corner), metres(corner)});
    }
    const bool is_box = brush.planes.empty() && !is_triangle;
    for (int axis = 0; axis < 3 && !is_box; ++axis) {
        add_bevels(corners, axis, brush.planes);
    }
    return brush;
}

}  // namespace breakwater::mapfile
