#pragma once

#include <array>

#include "shared/math/vec3.h"

namespace breakwater::render {

/// Poses are made for a figure this tall, and scaled to the body's height.
constexpr float figure_height = 2.25F;

/// The left one, then the right.
using Pair = std::array<Vec3, 2>;
constexpr std::size_t left_side = 0;
constexpr std::size_t right_side = 1;

/// A left-hand point, and its mirror image.
constexpr Pair both_sides(Vec3 left) {
    return {left, Vec3{left.x, -left.y, left.z}};
}

/// Where a figure's hips, hands and feet are, in metres from the ground under it, with x forward and y to the left.
/// Elbows and knees follow from these, so any two poses blend. Angles are radians.
struct Pose {
    Vec3 hips{0, 0, 1.1F};
    float lean = 0;   ///< Of the chest, forward.
    float twist = 0;  ///< Of the chest, to the left.
    float tilt = 0;   ///< Of the whole body, forward about the chest, as a swimmer lies.
    float bank = 0;   ///< Of the whole body about its spine.
    float lift = 0;   ///< Of the whole body, after the tilt.
    Pair hands = both_sides({0.1F, 0.46F, 1.05F});
    Pair feet = both_sides({0, 0.2F, 0.12F});

    /// The first-person view has hands of its own, from the eye, and a leg that `seen_kick` raises from 0 to 1.
    Pair seen_hands = both_sides({0.62F, 0.32F, -0.3F});
    float seen_kick = 0;
};

Pose blend(const Pose& from, const Pose& to, float share);

}  // namespace breakwater::render
