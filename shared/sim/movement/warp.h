// Putting a player somewhere at once, as a spawn or a teleporter does.
#pragma once

#include <optional>

#include "shared/sim/movement/body.h"
#include "shared/sim/step_context.h"

namespace breakwater {

/// A player's body at `feet` or within 1 m above, standing or else crouched, if one is clear of the level there.
std::optional<Body> body_fitted_at(const StepContext& context, Vec3 feet);

/// Moves a player to `feet` at once, or to the first free spot within 1 m above, and finds what holds them there.
void warp_player(const StepContext& context, PlayerState& player, Vec3 feet, Vec3 velocity);

/// Makes the player look along `yaw` for as long as their input's yaw stays `input_yaw`.
void turn_view(PlayerState& player, Angle yaw, Angle input_yaw);

}  // namespace breakwater
