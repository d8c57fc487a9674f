#pragma once

#include <algorithm>
#include <cmath>

namespace breakwater {

/// One axis of a stick, with hysteresis about the simulation's dead zone of 0.2. Without it a thumb that trembles
/// there would enter "forward, neutral, forward", which is a dash.
class StickAxis {
public:
    /// `tilt` and the result are from -1 to 1. The result is 0, or clear of the dead zone.
    float read(float tilt) {
        const bool same_side = tilt * value_ > 0;
        const bool engaged = std::abs(tilt) >= (same_side ? release_below : engage_at);
        value_ = engaged ? std::copysign(std::max(std::abs(tilt), engage_at), tilt) : 0;
        return value_;
    }

private:
    static constexpr float engage_at = 0.25F;
    static constexpr float release_below = 0.15F;

    float value_ = 0;
};

}  // namespace breakwater
