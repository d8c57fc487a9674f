#pragma once

#include <algorithm>
#include <cmath>

namespace breakwater {

/// A point or a direction. Z is up, and lengths are metres.
struct Vec3 {
    float x = 0;
    float y = 0;
    float z = 0;

    constexpr bool operator==(const Vec3&) const = default;
    constexpr float operator[](int axis) const { return this->*member(axis); }
    constexpr float& operator[](int axis) { return this->*member(axis); }

    constexpr Vec3 operator-() const { return {-x, -y, -z}; }
    constexpr Vec3 operator+(Vec3 other) const { return {x + other.x, y + other.y, z + other.z}; }
    constexpr Vec3 operator-(Vec3 other) const { return {x - other.x, y - other.y, z - other.z}; }
    constexpr Vec3 operator*(float scale) const { return {x * scale, y * scale, z * scale}; }
    constexpr Vec3 operator/(float divisor) const { return {x / divisor, y / divisor, z / divisor}; }
    constexpr Vec3& operator+=(Vec3 other) { return *this = *this + other; }
    constexpr Vec3& operator-=(Vec3 other) { return *this = *this - other; }
    constexpr Vec3& operator*=(float scale) { return *this = *this * scale; }

private:
    static constexpr float Vec3::* member(int axis) {
        if (axis == 0) {
            return &Vec3::x;
        }
        return axis == 1 ? &Vec3::y : &Vec3::z;
    }
};

constexpr float dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

constexpr Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

constexpr float length_squared(Vec3 v) {
    return dot(v, v);
}

inline float length(Vec3 v) {
    return std::sqrt(dot(v, v));
}

/// The unit vector along `v`, or zero if it has no length.
inline Vec3 normalized(Vec3 v) {
    const float size = length(v);
    return size > 0 ? v / size : Vec3{};
}

constexpr Vec3 horizontal(Vec3 v) {
    return {v.x, v.y, 0};
}

constexpr Vec3 lerp(Vec3 from, Vec3 to, float share) {
    return from + (to - from) * share;
}

constexpr Vec3 lowest(Vec3 a, Vec3 b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)};
}

constexpr Vec3 highest(Vec3 a, Vec3 b) {
    return {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)};
}

inline bool is_finite(Vec3 v) {
    return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z);
}

}  // namespace breakwater
