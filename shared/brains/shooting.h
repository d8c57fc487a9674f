// How a polo bot gets a move onto the ball. The moves' own figures decide, so it can play any moves file.
#pragma once

#include "shared/brains/ball_path.h"
#include "shared/sim/fight/moves.h"

namespace breakwater {

/// A move with no motion that would strike the ball if it began now, or null. It is a lob if someone is in the way.
const Move* shot_for(const Situation& situation, const BallPath& path);

/// A move that throws something at a slow ball which lies some way off and straight ahead, or null.
const Move* wave_for(const Situation& situation, const BallPath& path);

/// Whether a swimmer who stays where they are will be able to strike the ball.
bool comes_within_reach(const Situation& situation, const BallPath& path);

/// Whether a swimmer who leapt now, with this `wish`, could strike the ball within `latest` ticks.
bool can_leap_to_ball(const Situation& situation, const BallPath& path, Vec3 wish, int latest);

/// The view's pitch, in degrees, at which `move` sends the ball along `offset`, or else furthest.
double pitch_for_shot(const Tuning& tuning, const Move& move, Vec3 offset);

}  // namespace breakwater
