#include "shared/sim/water/splashing.h"

#include <algorithm>
#include <cmath>

#include "shared/math/whole_numbers.h"
#include "shared/sim/water/water.h"

namespace breakwater {
namespace {

/// The rest level plus the tide.
float calm_level(const StepContext& context, const Surface& surface, Tick tick) {
    return surface.origin.z + context.water.tide(surface.liquid, tick);
}

/// Whether the cell under `point` is water.
bool is_open_at(const Surface& surface, Vec3 point) {
    const Vec3 place = surface.in_cells(point) + Vec3{0.5F, 0.5F, 0};
    if (place.x < 0 || place.y < 0 || place.x >= static_cast<float>(surface.width) ||
        place.y >= static_cast<float>(surface.depth)) {
        return false;
    }
    return surface.is_wet(static_cast<int>(place.y) * surface.width + static_cast<int>(place.x));
}

/// Splashes surface number `index`, below or above the disturbance's position.
void emit_splash(const StepContext& context, Splasher body, int index, const Disturbance& disturbance) {
    constexpr int most_radius_steps = UINT8_MAX;
    const Surface& surface = context.water.surfaces()[index];
    const Vec3 place = surface.in_cells(disturbance.position) * splash_position_steps;
    const Splash splash{.owner = body.id,
                        .surface = static_cast<std::uint16_t>(index),
                        .x = nearest_within<std::uint16_t>(place.x, 0, (surface.width - 1) * splash_position_steps),
                        .y = nearest_within<std::uint16_t>(place.y, 0, (surface.depth - 1) * splash_position_steps),
                        .velocity = splash_velocity(context.tuning.water, disturbance.speed),
                        .radius = nearest_within<std::uint8_t>(
                            disturbance.radius / surface.cell * splash_radius_steps, 0, most_radius_steps)};
    if (splash.velocity != 0 && std::ssize(context.output.splashes) < max_splashes_per_tick) {
        context.output.splashes.push_back(splash);
    }
    if (!disturbance.silent) {
        const float level = calm_level(context, surface, context.state.tick);
        context.output.events.push_back({.kind = EventKind::splash,
                                         .owner = body.id,
                                         .number = ++body.event_count,
                                         .position = {disturbance.position.x, disturbance.position.y, level},
                                         .amount = std::abs(disturbance.speed)});
    }
}

/// Splashes the first open surface at the disturbance's place for which `meets(surface)` holds.
template <class Meets>
bool splash_surface(const StepContext& context, Splasher body, const Disturbance& disturbance, const Meets& meets) {
    const std::span<const Surface> surfaces = context.water.surfaces();
    for (int index = 0; index < std::ssize(surfaces); ++index) {
        if (is_open_at(surfaces[index], disturbance.position) && meets(surfaces[index])) {
            emit_splash(context, body, index, disturbance);
            return true;
        }
    }
    return false;
}

}  // namespace

bool splash_on_entry(const StepContext& context, Splasher body, Vec3 from, Vec3 to, float width, float speed) {
    const Tick tick = context.state.tick;
    const auto is_crossed = [&](const Surface& surface) {
        return from.z >= calm_level(context, surface, tick - 1) && to.z < calm_level(context, surface, tick);
    };
    return to.z < from.z && splash_surface(context, body, {to, width, speed}, is_crossed);
}

bool disturb_water(const StepContext& context, Splasher body, const Disturbance& disturbance) {
    return splash_surface(context, body, disturbance, [&](const Surface& surface) {
        const float level = calm_level(context, surface, context.state.tick);
        return std::abs(level - disturbance.position.z) <= disturbance.reach;
    });
}

}  // namespace breakwater
