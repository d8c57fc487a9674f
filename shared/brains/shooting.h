// How a polo bot gets a move onto the ball, and the ball to where it should go.
#pragma once

#include "shared/brains/ball_path.h"
#include "shared/sim/fight/moves.h"

namespace breakwater {

/// The move with no motion that strikes the ball hardest from this posture, for its startup. Null if there is none.
const Move* plain_shot(const MoveList& list, Postures posture);

/// The first move that a swimmer can throw at the ball from afar, or null.
const Move* thrown_shot(const MoveList& list);

/// Whether a move that faces `forward` would strike the ball, with room to spare.
bool covers_ball(const Tuning& tuning, const Move& move, Vec3 feet, Vec3 forward, Vec3 ball);

/// Where the bot's feet will be in so many ticks, if it holds its course.
Vec3 feet_after(const Tuning& tuning, const PlayerState& self, int ticks);

/// Whether a swimmer who leapt now could meet the ball in the air with `move`, from `soonest` to `latest` ticks on.
bool can_leap_to_ball(const Situation& situation, const BallPath& path, const Move& move, Vec3 forward, int soonest,
                      int latest);

/// The view's pitch, in degrees, at which `move` sends the ball along `offset`, or else furthest.
double pitch_for_shot(const Tuning& tuning, const Move& move, Vec3 offset);

}  // namespace breakwater
