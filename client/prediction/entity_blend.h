#pragma once

#include "shared/sim/entity.h"

namespace breakwater {

/// A body `share` of the way from one sighting to the next. One that has jumped between them stays at the first.
inline Entity blended(Entity from, const Entity& to, float share) {
    if (from.warp_count == to.warp_count) {
        from.position = lerp(from.position, to.position, share);
        from.velocity = lerp(from.velocity, to.velocity, share);
        from.yaw = turned_toward(from.yaw, to.yaw, share);
        from.pitch = turned_toward(from.pitch, to.pitch, share);
    }
    return from;
}

}  // namespace breakwater
