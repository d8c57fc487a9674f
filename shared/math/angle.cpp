#include "shared/math/angle.h"

#include <numbers>

namespace breakwater {

Angle angle_from_degrees(double degrees) {
    const double turns = degrees / 360;
    return static_cast<Angle>(static_cast<int>(std::floor((turns - std::floor(turns)) * angle_steps + 0.5)));
}

float sine(Angle angle) {
    const int in_half = angle % half_turn;
    const double x = std::min(in_half, half_turn - in_half) * (2 * std::numbers::pi / angle_steps);
    const double x2 = x * x;
    // Taylor's series to x^13, by Horner's rule.
    double series = 1;
    for (const double inverse : {1.0 / 156, 1.0 / 110, 1.0 / 72, 1.0 / 42, 1.0 / 20, 1.0 / 6}) {
        series = 1 - x2 * inverse * series;
    }
    const auto size = static_cast<float>(x * series);
    return angle > half_turn ? -size : size;
}

float cosine(Angle angle) {
    return sine(static_cast<Angle>(angle + quarter_turn));
}

Vec3 heading(Angle yaw) {
    return {cosine(yaw), sine(yaw), 0};
}

Angle angle_of(float x, float y) {
    const double across = std::abs(x);
    const double up = std::abs(y);
    if (across == 0 && up == 0) {
        return 0;
    }
    // Halving the angle brings its tangent under 0.42, where five terms of the series are within a fifth of a step.
    const double tangent = std::min(across, up) / std::max(across, up);
    const double t = tangent / (1 + std::sqrt(1 + tangent * tangent));
    const double t2 = t * t;
    const double radians = 2 * t * (1 - t2 * (1.0 / 3 - t2 * (1.0 / 5 - t2 * (1.0 / 7 - t2 / 9))));
    double degrees = radians * (180 / std::numbers::pi);
    degrees = up > across ? 90 - degrees : degrees;
    degrees = x < 0 ? 180 - degrees : degrees;
    return angle_from_degrees(y < 0 ? -degrees : degrees);
}

}  // namespace breakwater
