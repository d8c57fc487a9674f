// A bot is not told which doors are open. It finds out by walking up to them.
#pragma once

#include <vector>

#include "shared/brains/terrain.h"

namespace breakwater {

/// The index of a door, or of a wall that can vanish, which stands in the way of `motion` while it is at rest.
std::optional<int> door_across(const Terrain& terrain, Vec3 feet, Vec3 motion);

/// The devices that a player can touch or strike so as to move a door. It may be one of them itself.
std::vector<int> switches_of(const Level& level, int door);

}  // namespace breakwater
