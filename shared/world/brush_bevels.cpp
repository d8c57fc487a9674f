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

class BrushMaker {
public:
    BrushMaker(std::span<const PieceSide> sides, Layers layers) {
        for (const PieceSide& side : sides) {
            corners_.insert(corners_.end(), side.corners.begin(), side.corners.end());
        }
        brush_.layers = layers;
        brush_.bounds = {metres(corners_[0]), metres(corners_[0])};
        for (const MapPoint corner : corners_) {
            brush_.bounds = brush_.bounds.joined({metres(corner), metres(corner)});
        }
    }

    /// A face that is square to an axis needs no plane, as the brush's bounds already give it.
    void add_face(MapPoint normal, MapPoint on_it) {
        if (!is_axial(normal, 1e-9)) {
            add_plane(normal, on_it);
        }
    }

    Brush finish() && {
        const bool is_box = brush_.planes.empty() && corners_.size() > 3;  // A flat triangle has no planes either.
        for (int axis = 0; axis < 3 && !is_box; ++axis) {
            add_bevels(axis);
        }
        return std::move(brush_);
    }

private:
    static bool is_axial(MapPoint normal, double tolerance) {
        const auto is_part = [&](int axis) { return std::abs(normal[axis]) > tolerance ? 1 : 0; };
        return is_part(0) + is_part(1) + is_part(2) <= 1;
    }

    /// The distance is taken with the rounded normal, so the plane still passes through the point, however far out.
    void add_plane(MapPoint normal, MapPoint on_it) {
        const Vec3 rounded = to_vec3(normal);
        brush_.planes.push_back({rounded, dot({rounded.x, rounded.y, rounded.z}, on_it) / units_per_metre});
    }

    void add_bevels(int axis) {
        std::vector<Flat> flat;
        flat.reserve(corners_.size());
        for (const MapPoint corner : corners_) {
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
            if (length(outward) > 0.01 && !is_axial(normal, 1e-5) && std::ranges::none_of(brush_.planes, repeats)) {
                add_plane(normal, unflatten(u, v));
            }
        }
    }

    std::vector<MapPoint> corners_;
    Brush brush_;
};

}  // namespace

Brush brush_of(std::span<const PieceSide> sides, Layers layers) {
    BrushMaker maker(sides, layers);
    for (const PieceSide& side : sides) {
        maker.add_face(side.normal, side.corners[0]);
    }
    return std::move(maker).finish();
}

Brush facet_of(const PieceSide& triangle, Layers layers) {
    BrushMaker maker({&triangle, 1}, layers);
    maker.add_face(triangle.normal, triangle.corners[0]);
    maker.add_face(triangle.normal * -1, triangle.corners[0]);
    return std::move(maker).finish();
}

}  // namespace breakwater::mapfile
