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

/// The sign of y on a side: positive for the left.
constexpr float sign_of(std::size_t side) {
    return side == left_side ? 1.0F : -1.0F;
}

/// A left-hand point, and its mirror image.
constexpr Pair both_sides(Vec3 left) {
    return {left, Vec3{left.x, -left.y, left.z}};
}

/// What a hand does at the end of its arm.
struct HandShape {
    float curl = 0;    ///< From 0 for straight fingers to 1 for a fist.
    float spread = 0;  ///< How far the fingers fan out, from 0 to 1.
    /// The forearm's roll, in radians: at 0 the thumb is up, and at a quarter turn the palm is down.
    float turn = 0;
    float flex = 0;  ///< The wrist's backward bend, in radians.
};

constexpr HandShape fist{.curl = 1, .turn = 0.25F};
constexpr HandShape punching_fist{.curl = 1, .turn = 1.05F};
constexpr HandShape loose_hand{.curl = 0.42F, .spread = 0.3F, .turn = 0.3F};
constexpr HandShape open_hand{.curl = 0.1F, .spread = 1, .turn = 0.9F, .flex = 0.25F};
constexpr HandShape paddle{.curl = 0.1F, .turn = 1};
constexpr HandShape pushing_palm{.curl = 0.12F, .spread = 0.8F, .turn = 1, .flex = 1.1F};
constexpr HandShape claw{.curl = 0.35F, .spread = 1, .turn = 0.3F, .flex = 0.4F};

using Grips = std::array<HandShape, 2>;

constexpr Grips both_hands(HandShape grip) {
    return {grip, grip};
}

/// Where a figure's hips, hands and feet are, in metres from the ground under it, with x forward and y to the left.
/// Elbows and knees follow from these, so any two poses blend. Angles are radians.
struct Pose {
    Vec3 hips{0, 0, 1.1F};
    float lean = 0;   ///< The chest's forward bend.
    float twist = 0;  ///< The chest's turn to the left.
    float tilt = 0;   ///< The whole body's forward rotation about the chest, as a swimmer lies.
    float bank = 0;   ///< The whole body's roll about its spine.
    float lift = 0;   ///< Raises the whole body, after the tilt.
    Pair hands = both_sides({0.1F, 0.46F, 1.05F});
    Pair feet = both_sides({0, 0.2F, 0.12F});

    /// The first-person view has its own hands, placed relative to the eye, and a leg that `seen_kick` raises from
    /// 0 to 1.
    Pair seen_hands = both_sides({0.62F, 0.32F, -0.3F});
    float seen_kick = 0;

    Grips grips = both_hands(fist);  ///< Used in the first-person view too.
    float nod = 0;                   ///< The head's downward turn, on top of the body's bend.
};

/// A share over 1 overshoots. The whole body turns the short way round.
Pose blend(const Pose& from, const Pose& to, float share);

/// The pose with left and right exchanged.
Pose mirrored(Pose pose);

}  // namespace breakwater::render
