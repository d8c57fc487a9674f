// How bodies disturb the water. Past max_splashes_per_tick a splash moves no water, but still has its event, so the
// cap never changes a body's state.
#pragma once

#include "shared/sim/step_context.h"

namespace breakwater {

/// A body that may splash.
struct Splasher {
    EntityId id;
    std::uint16_t& event_count;
};

/// Splashes if feet that moved `from` one place `to` another in this tick went down through a surface's rest level
/// and tide. `speed` is the body's vz as it went in. Swimmers and floating bodies do not call this.
bool splash_on_entry(const StepContext& context, Splasher body, Vec3 from, Vec3 to, float width, float speed);

/// A deliberate splash, as a move makes.
struct Disturbance {
    Vec3 position;
    float radius = 1;
    float speed = 0;      ///< In m/s. Negative digs a hole as a diver does, and positive raises a hump.
    float reach = 1;      ///< How far above or below `position` the surface may be, in m.
    bool silent = false;  ///< Makes no event, as for a wave that is raised on many ticks running.
};

/// Returns whether an open surface was in reach.
bool disturb_water(const StepContext& context, Splasher body, const Disturbance& disturbance);

}  // namespace breakwater
