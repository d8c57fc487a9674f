// The ways through a level that are not walked: ladders, lifts, pads and teleporters.
#pragma once

#include <vector>

#include "shared/brains/terrain.h"

namespace breakwater {

struct Link {
    enum class Kind : std::uint8_t { ladder, lift, pad, teleporter };

    Kind kind = Kind::ladder;
    Box mouth;  ///< A bot takes the link by heading for the middle of this.
    Vec3 exit;  ///< Where its feet then end up.
};

/// The lifts, pads and teleporters nearest to `feet` that lead to a safe floor.
std::vector<Link> links_near(const Terrain& terrain, Vec3 feet);

/// The way up a ladder that is within a level `stride` of `feet`.
std::optional<Link> ladder_ahead(const Terrain& terrain, Vec3 feet, Vec3 stride);

/// Whether a body at `feet` would be thrown, teleported or hurt.
bool is_in_a_trap(const Terrain& terrain, Vec3 feet);

}  // namespace breakwater
