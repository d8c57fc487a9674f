// Easing curves for animation. They are for the picture only, so need not be bit-exact.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace breakwater::render {

constexpr float pi = std::numbers::pi_v<float>;

constexpr float radians(float degrees) {
    return degrees * pi / 180;
}

constexpr float mix(float from, float to, float share) {
    return from + (to - from) * share;
}

constexpr float saturate(float value) {
    return std::clamp(value, 0.0F, 1.0F);
}

/// From 0 to 1, starting and ending at rest.
constexpr float smooth_step(float share) {
    const float within = saturate(share);
    return within * within * (3 - 2 * within);
}

/// From 0 to 1, starting fast and ending at rest.
constexpr float eased_out(float share) {
    const float left = 1 - saturate(share);
    return 1 - left * left;
}

/// A sharp jolt that dies away: from 0, up to 1 at `peak`, and back.
inline float jolt(float time, float peak) {
    return time / peak * std::exp(1 - time / peak);
}

/// The share of a gap that closes in `dt`, if it falls to 1/e in `lag` seconds. The same at any frame rate.
inline float closing_share(float dt, float lag) {
    return 1 - std::exp(-dt / lag);
}

/// The shortest turn, in radians.
inline float turn_between(float from, float to) {
    return std::remainder(to - from, 2 * pi);
}

}  // namespace breakwater::render
