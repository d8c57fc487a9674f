#pragma once

#include "shared/math/vec3.h"

namespace breakwater {

/// An axis-aligned box.
struct Box {
    Vec3 low;
    Vec3 high;

    constexpr bool operator==(const Box&) const = default;

    /// A body's box: `size` wide, deep and tall, standing on `feet`.
    static constexpr Box standing_on(Vec3 feet, Vec3 size) {
        return {feet - horizontal(size) * 0.5F, feet + Vec3{size.x * 0.5F, size.y * 0.5F, size.z}};
    }

    [[nodiscard]] constexpr Vec3 size() const { return high - low; }
    [[nodiscard]] constexpr Vec3 centre() const { return (low + high) * 0.5F; }
    [[nodiscard]] constexpr Vec3 top_centre() const { return {centre().x, centre().y, high.z}; }
    [[nodiscard]] constexpr Vec3 nearest_to(Vec3 point) const { return lowest(highest(point, low), high); }
    [[nodiscard]] constexpr Box moved(Vec3 offset) const { return {low + offset, high + offset}; }
    [[nodiscard]] constexpr Box grown(Vec3 margin) const { return {low - margin, high + margin}; }
    [[nodiscard]] constexpr Box grown(float margin) const { return grown({margin, margin, margin}); }

    [[nodiscard]] constexpr Box joined(const Box& other) const {
        return {lowest(low, other.low), highest(high, other.high)};
    }

    /// Boxes that only touch do not overlap.
    [[nodiscard]] constexpr bool overlaps(const Box& other) const {
        return low.x < other.high.x && high.x > other.low.x && low.y < other.high.y && high.y > other.low.y &&
               low.z < other.high.z && high.z > other.low.z;
    }

    [[nodiscard]] constexpr bool contains(Vec3 point) const {
        return lowest(low, point) == low && highest(high, point) == high;
    }
};

}  // namespace breakwater
