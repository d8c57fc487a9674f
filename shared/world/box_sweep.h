#pragma once

#include <limits>

#include "shared/world/brush_set.h"

namespace breakwater {

/// Moves `box` by `motion` until it is `skin` short of `other`, by the slab method. A box that starts inside
/// `other` meets nothing.
inline SweepHit sweep_from_outside(const Box& box, Vec3 motion, const Box& other, float skin) {
    SweepHit hit;
    float touch = -1;
    float leave = std::numeric_limits<float>::max();
    for (int axis = 0; axis < 3; ++axis) {
        const float ahead = other.low[axis] - box.high[axis];
        const float behind = box.low[axis] - other.high[axis];
        const float gap = std::max(ahead, behind);
        const float direction = ahead > behind ? 1.0F : -1.0F;
        const float closing = motion[axis] * direction;
        if (gap >= 0 && (closing <= 0 || gap - closing >= skin)) {
            return {};
        }
        if (gap >= 0 && gap / closing > touch) {
            touch = gap / closing;
            hit = {.fraction = std::max((gap - skin) / closing, 0.0F)};
            hit.normal[axis] = -direction;
        }
        if (closing != 0) {
            leave = std::min(leave, closing > 0 ? -std::min(ahead, behind) / closing : gap / closing);
        }
    }
    return touch < leave ? hit : SweepHit{};
}

}  // namespace breakwater
