// Trigonometry from + - x / and sqrt alone, because libm's results differ between machines.
#pragma once

#include <cstdint>

#include "shared/math/vec3.h"

namespace breakwater {

/// 65,536 to a turn, counter-clockwise from +X. It wraps as angles do.
using Angle = std::uint16_t;

constexpr int angle_steps = 65536;
constexpr Angle quarter_turn = angle_steps / 4;
constexpr Angle half_turn = angle_steps / 2;

/// The nearest Angle to any finite number of degrees.
Angle angle_from_degrees(double degrees);

/// From -180 up to 180.
constexpr float to_degrees(Angle angle) {
    return static_cast<float>(static_cast<std::int16_t>(angle)) * (360.0F / angle_steps);
}

/// The yaw or pitch that is `share` of the way from `from` to `to`, going the short way round.
template <class Turn>
constexpr Turn turned_toward(Turn from, Turn to, float share) {
    return static_cast<Turn>(from +
                             static_cast<int>(static_cast<float>(static_cast<std::int16_t>(to - from)) * share));
}

/// Exact at the quarter turns, and within 1e-7 elsewhere.
float sine(Angle angle);
float cosine(Angle angle);

/// The level unit vector at `yaw`.
Vec3 heading(Angle yaw);

/// The yaw of (x, y), or 0 for (0, 0).
Angle angle_of(float x, float y);

}  // namespace breakwater
