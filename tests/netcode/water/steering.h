#pragma once

#include <algorithm>

#include "shared/sim/controller.h"

namespace breakwater::testing {

/// Controls that take a player to `target`, and slow them as they get there.
inline Controls steer_to(const PlayerState& self, Vec3 target) {
    const Vec3 way = horizontal(target - self.position);
    const bool walks = self.medium == Medium::ground;
    const Vec3 wish = walks ? way * 0.5F : way * 3 - horizontal(self.velocity);
    return {.forward = std::min(length(wish), 1.0F),
            .yaw = to_degrees(static_cast<Angle>(angle_of(wish.x, wish.y) - self.yaw_offset))};
}

}  // namespace breakwater::testing
