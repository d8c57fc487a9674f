#include "shared/sim/movement/warp.h"

#include "shared/sim/movement/support.h"
#include "shared/world/level.h"

namespace breakwater {
namespace {

Box lift_region(const Tuning& tuning, Vec3 feet) {
    return Box::standing_on(feet, body_size(tuning, false))
        .grown({body_skin, body_skin, max_placement_lift + body_skin});
}

/// The lowest free place within max_placement_lift above a body.
std::optional<Vec3> lifted_free(const Solids& solids, Body body) {
    constexpr int lift_steps = 32;
    constexpr float lift_step = max_placement_lift / lift_steps;
    const float start = body.position.z;
    for (int step = 0; step <= lift_steps; ++step) {
        body.position.z = start + static_cast<float>(step) * lift_step;
        // A body that only touches its floor could round into it, so it must be clear of it by the skin.
        if (!solids.overlaps(body.box()) && !solids.overlaps(body.box().moved({0, 0, -sweep_skin / 2}))) {
            const float drop = step == 0 ? 0 : lift_step * solids.sweep(body.box(), {0, 0, -lift_step}).fraction;
            return body.position - Vec3{0, 0, drop};
        }
    }
    return std::nullopt;
}

/// Frees a player from the solids if it can: standing, or else crouched.
bool fit(const Solids& solids, const Tuning& tuning, PlayerState& player) {
    for (const bool crouched : {false, true}) {
        if (const auto free = lifted_free(solids, {player.position, {}, body_size(tuning, crouched)})) {
            player.position = *free;
            player.crouched = crouched;
            return true;
        }
    }
    return false;
}

}  // namespace

std::optional<Body> body_fitted_at(const StepContext& context, Vec3 feet) {
    PlayerState probe{.position = feet};
    const Solids level(context, lift_region(context.tuning, feet), level_only);
    return fit(level, context.tuning, probe) ? std::optional(body_of(context.tuning, probe)) : std::nullopt;
}

void warp_player(const StepContext& context, PlayerState& player, Vec3 feet, Vec3 velocity) {
    const Tuning& tuning = context.tuning;
    player.position = clamped_to(feet, max_body_coordinate);
    player.velocity = velocity;
    player.medium = Medium::air;
    player.support = no_entity;
    player.on_ladder = false;
    ++player.warp_count;

    const Solids solids(context, lift_region(tuning, player.position), player_filter(tuning, player.id));
    if (!fit(solids, tuning, player)) {
        fit(solids.without_bodies(), tuning, player);
    }
    if (is_deep_enough_to_swim(context, player)) {
        player.medium = Medium::water;
    } else {
        try_land({context, tuning, solids, Intent{}, player});
    }
    watch_support(context, player);
}

void turn_view(PlayerState& player, Angle yaw, Angle input_yaw) {
    player.yaw = yaw;
    player.yaw_offset = static_cast<Angle>(yaw - input_yaw);
}

}  // namespace breakwater
