// Places on the screen. X runs rightward and Y downward.
#pragma once

#include <cmath>

namespace breakwater::hud {

struct Point {
    float x = 0;
    float y = 0;

    constexpr bool operator==(const Point&) const = default;
    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    constexpr Point operator*(float scale) const { return {x * scale, y * scale}; }
};

/// The unit vector along `way`, or zero if it has no length.
inline Point direction_along(Point way) {
    const float size = std::hypot(way.x, way.y);
    return size > 0 ? way * (1 / size) : Point{};
}

struct Rect {
    Point low;
    Point high;

    static constexpr Rect around(Point centre, float width, float height) {
        return {centre - Point{width / 2, height / 2}, centre + Point{width / 2, height / 2}};
    }

    static constexpr Rect from(Point corner, float width, float height) {
        return {corner, corner + Point{width, height}};
    }

    [[nodiscard]] constexpr float width() const { return high.x - low.x; }
    [[nodiscard]] constexpr float height() const { return high.y - low.y; }
    [[nodiscard]] constexpr Point centre() const { return (low + high) * 0.5F; }

    [[nodiscard]] constexpr Rect grown(float margin) const {
        return {low - Point{margin, margin}, high + Point{margin, margin}};
    }

    [[nodiscard]] constexpr bool contains(Point point) const {
        return point.x >= low.x && point.x <= high.x && point.y >= low.y && point.y <= high.y;
    }

    /// Rectangles that only touch do not overlap.
    [[nodiscard]] constexpr bool overlaps(const Rect& other) const {
        return low.x < other.high.x && high.x > other.low.x && low.y < other.high.y && high.y > other.low.y;
    }
};

}  // namespace breakwater::hud
