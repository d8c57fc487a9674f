// The moving and triggered world. A device's phase changes only at the start of a tick, so every body meets the
// same world, whatever the order of their moves.
#pragma once

#include "shared/sim/step_context.h"

namespace breakwater {

/// devices.cpp: the level's devices before anything has set them off.
std::vector<DeviceState> initial_devices(const Level& level, const Tuning& tuning, Tick tick);

/// devices.cpp: before any body moves, devices answer their triggers, run their timers, and move.
void step_devices(const StepContext& context);

/// pushing.cpp: moves the players who ride or are in the way of the mover with this index. If one of them has
/// nowhere to go, it moves nobody, hurts that one if `crushes`, and returns false.
bool push_players(const StepContext& context, int mover, bool crushes);

/// touching.cpp: what a player sets off, or suffers, by their blows and by the move that they have just made `from`
/// a place.
void touch_devices(const StepContext& context, PlayerState& player, Vec3 from, Angle input_yaw);

/// touching.cpp: throws or teleports a crate that its move `from` a place has brought to a pad or a teleporter.
void touch_devices(const StepContext& context, CrateState& crate, Vec3 from);

}  // namespace breakwater
