// Who does what in a polo team, and where. Each bot works it out alone from what all can see, so bots on different
// machines agree, and make room for people.
#pragma once

#include <optional>

#include "shared/brains/ball_path.h"

namespace breakwater {

struct GoalMouth {
    Vec3 centre;  ///< Of the crossbar.
    float half_width = 0;
};

/// The pool as one team sees it.
struct Pitch {
    TeamId team = no_team;
    GoalMouth own;
    GoalMouth target;
    Vec3 along;  ///< Level, and toward the target.
    Vec3 across;

    [[nodiscard]] Vec3 middle() const { return lerp(own.centre, target.centre, 0.5F); }

    /// From 0 at the team's own goal to 1 at the other.
    [[nodiscard]] float progress(Vec3 place) const {
        return dot(place - own.centre, along) / dot(target.centre - own.centre, along);
    }
};

/// Nothing if the level lacks a goal. A player with no team takes a side by their id.
std::optional<Pitch> pitch_for(const Level& level, const PlayerState& self);

enum class Role : std::uint8_t {
    attacker,  ///< The one who can best get to the ball.
    keeper,    ///< The nearest to the team's goal.
    defender,  ///< The next nearest.
    forward,
};

/// It prefers `current`, so that two bots do not swap roles on every tick.
Role choose_role(const Situation& situation, const Pitch& pitch, const BallPath& path, Role current);

/// Where a bot waits that is not the attacker. With more `boldness`, from 0 to 1, it is further up the pool.
Vec3 station_of(Role role, const Situation& situation, const Pitch& pitch, const BallPath& path, float boldness);

}  // namespace breakwater
