// Where a polo bot meets the ball, and where it means to send it.
#pragma once

#include "shared/brains/formation.h"

namespace breakwater {

/// From further than this, in m, a bot works the ball up the pool, and does not shoot.
constexpr float shooting_range = 16;

/// The first place on the ball's path that the bot can get to in time, and that is low enough to strike.
Vec3 meeting_place(const Situation& situation, const Pitch& pitch, const BallPath& path, float pace);

/// From `ball` to where it should go: a mate, the side of the goal that is least kept, or from a tight angle the
/// water in front of it. It is off to the left by `error` for each m.
Vec3 aim_from(const Situation& situation, const Pitch& pitch, Vec3 ball, float error);

/// Where to strike `ball` from. From the wrong side it leads round, as bumping the ball would send it home.
Vec3 place_behind(const Situation& situation, Vec3 ball, Vec3 aim);

}  // namespace breakwater
