#pragma once

#include "shared/sim/step_context.h"
#include "shared/world/level.h"

namespace breakwater {

/// Starts a new life at `feet`, at rest and in full health. The view is along `yaw` at an input of `input_yaw`.
void spawn_player(const StepContext& context, PlayerState& player, Vec3 feet, Angle yaw, Angle input_yaw = 0);

/// A place where the player meets nobody: the first free spawn point from the one numbered `first`, or else a free
/// spot that is a walk away from one. A player in a team takes that team's points, if the level has any.
Spawn choose_spawn(const StepContext& context, const PlayerState& player, std::size_t first);

/// Starts a new life at a free spawn point, chosen at random. The view turns to face its way. A player who
/// faces_start takes the free one that is nearest to the start of the race.
void respawn_player(const StepContext& context, PlayerState& player, Angle input_yaw);

/// Turns the view to the start of the race, if the level has one and the view is over 45 degrees off it.
void face_start(const StepContext& context, PlayerState& player, Angle input_yaw);

bool has_fallen_out(const Level& level, const PlayerState& player);

}  // namespace breakwater
