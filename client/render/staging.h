// What the state of a match adds to the picture, beyond the simulation's bodies.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "client/prediction/world_view.h"
#include "client/render/palette.h"

namespace breakwater {

struct MatchStatus;
struct RaceGhost;

/// How many seconds a knockout stays on screen, even if it ends the match.
constexpr double knockout_moment = 1.6;

struct Kit {
    EntityId player = no_entity;
    std::uint32_t rgb = 0;  ///< sRGB, as 0xRRGGBB.
};

struct Staging {
    std::vector<Kit> kits;  ///< A player without one wears their team's colour, or the one that their id picks.

    /// The winners cheer, and the camera shows the first of them in the picture's left third.
    std::vector<EntityId> winners;

    /// In the replay of a goal, the camera chases the ball toward this point.
    std::optional<Vec3> replayed_goal;

    std::optional<Entity> race_ghost;  ///< A see-through figure.
    std::optional<Vec3> next_gate;     ///< The checkpoint around this point is lit, and the others are dim.
};

/// The staging of `world`, as the player `viewer` is to see it. `ghost` may be null.
Staging stage_match(const MatchStatus& status, const WorldView& world, EntityId viewer, const RaceGhost* ghost);

}  // namespace breakwater
