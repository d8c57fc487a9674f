#pragma once

#include <array>
#include <cmath>

#include "shared/world/level.h"

namespace breakwater::mapfile {

/// A point or a direction in map units. Doubles, because a brush's corners come from planes that may barely cross.
struct MapPoint {
    double x = 0;
    double y = 0;
    double z = 0;

    constexpr bool operator==(const MapPoint&) const = default;
    constexpr double operator[](int axis) const { return std::array{x, y, z}[axis]; }
    constexpr MapPoint operator+(MapPoint other) const { return {x + other.x, y + other.y, z + other.z}; }
    constexpr MapPoint operator-(MapPoint other) const { return {x - other.x, y - other.y, z - other.z}; }
    constexpr MapPoint operator*(double scale) const { return {x * scale, y * scale, z * scale}; }
};

constexpr double dot(MapPoint a, MapPoint b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

constexpr MapPoint cross(MapPoint a, MapPoint b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline double length(MapPoint p) {
    return std::sqrt(dot(p, p));
}

/// The unit vector along `p`, or zero if it is too short to have a direction.
inline MapPoint normalized(MapPoint p) {
    const double size = length(p);
    return size > 1e-9 ? MapPoint{p.x / size, p.y / size, p.z / size} : MapPoint{};
}

constexpr Vec3 to_vec3(MapPoint p) {
    return {static_cast<float>(p.x), static_cast<float>(p.y), static_cast<float>(p.z)};
}

constexpr float metres(double units) {
    return static_cast<float>(units / units_per_metre);
}

constexpr Vec3 metres(MapPoint units) {
    return {metres(units.x), metres(units.y), metres(units.z)};
}

constexpr int max_coordinate = static_cast<int>(max_level_coordinate) * units_per_metre;

inline bool is_within(MapPoint p, double limit) {
    return std::abs(p.x) <= limit && std::abs(p.y) <= limit && std::abs(p.z) <= limit;
}

}  // namespace breakwater::mapfile
