#pragma once

#include <cmath>

#include "shared/math/vec3.h"

namespace breakwater::render {

/// A position and an orientation. In its own terms x is forward, y is to the left and z is up. Angles are radians.
struct Axes {
    Vec3 origin;
    Vec3 forward{1, 0, 0};
    Vec3 left{0, 1, 0};
    Vec3 up{0, 0, 1};

    [[nodiscard]] Vec3 direction(Vec3 local) const { return forward * local.x + left * local.y + up * local.z; }
    [[nodiscard]] Vec3 point(Vec3 local) const { return origin + direction(local); }
    [[nodiscard]] Vec3 local_direction(Vec3 world) const {
        return {dot(world, forward), dot(world, left), dot(world, up)};
    }
    [[nodiscard]] Axes moved(Vec3 local) const { return {point(local), forward, left, up}; }

    /// Turns to the left.
    [[nodiscard]] Axes turned(float angle) const {
        return {origin, swung(forward, left, angle), swung(left, -forward, angle), up};
    }

    /// Raises the nose.
    [[nodiscard]] Axes pitched(float angle) const {
        return {origin, swung(forward, up, angle), left, swung(up, -forward, angle)};
    }

    /// Lowers the right side.
    [[nodiscard]] Axes rolled(float angle) const {
        return {origin, forward, swung(left, up, angle), swung(up, -left, angle)};
    }

private:
    static Vec3 swung(Vec3 from, Vec3 toward, float angle) {
        return from * std::cos(angle) + toward * std::sin(angle);
    }
};

}  // namespace breakwater::render
