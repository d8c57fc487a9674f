// Standing on things, and on things that move.
#pragma once

#include "shared/sim/movement/mechanics.h"

namespace breakwater {

/// What carried a player at the start of their move.
struct Ride {
    EntityId support = no_entity;
    Vec3 velocity;
};

/// The normal of the floor that the player last stood on.
Vec3 floor_normal(const PlayerState& player);

/// Puts the player down on a floor.
void stand_on(PlayerState& player, const Floor& floor);

/// Lands the player if a floor is within landing_reach and they are not moving away from it, and says whether so.
bool try_land(const PlayerMove& move);

/// Before the move: the player follows the player or crate under them. A mover has carried them already.
Ride ride_support(const PlayerMove& move);

/// After the move: a player who left a support takes its velocity along, and one on a new support moves relative to
/// that.
void change_support(const PlayerMove& move, const Ride& ride);

/// Notes where the supporting player or crate is, for the next tick's ride_support().
void watch_support(const StepContext& context, PlayerState& player);

}  // namespace breakwater
