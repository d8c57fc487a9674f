#pragma once

#include <array>
#include <cmath>

#include "shared/world/level.h"

namespace breakwater::mapfile {

/// A point or a direction in map units. Doubles, because a brush's corners come from planes that may barely cross.
struct Point {
    double x = 0;
    double y = 0;
    double z = 0;

    constexpr bool operator==(const Point&) const = default;
    constexpr double operator[](int axis) const { return std::array{x, y, z}[axis]; }
    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y, z + other.z}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y, z - other.z}; }
    constexpr Point operator*(double scale) const { return {x * scale, y * scale, z * scale}; }
};

constexpr double dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

constexpr Point cross(Point a, Point b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline double length(Point p) {
    return std::sqrt(dot(p, p));
}

/// The unit vector along `p`, or zero if it is too short to have a direction.
inline Point normalized(Point p) {
    const double size = length(p);
    return size > 1e-9 ? Point{p.x / size, p.y / size, p.z / size} : Point{};
}

constexpr Vec3 to_vec3(Point p) {
    return {static_cast<float>(p.x), static_cast<float>(p.y), static_cast<float>(p.z)};
}

constexpr float metres(double units) {
    return static_cast<float>(units / units_per_metre);
}

constexpr Vec3 metres(Point units) {
    return {metres(units.x), metres(units.y), metres(units.z)};
}

constexpr int max_coordinate = static_cast<int>(max_level_coordinate) * units_per_metre;

inline bool is_within(Point p, double limit) {
    return std::abs(p.x) <= limit && std::abs(p.y) <= limit && std::abs(p.z) <= limit;
}

}  // namespace breakwater::mapfile
