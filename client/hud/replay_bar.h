#pragma once

#include "client/hud/canvas.h"
#include "client/hud/match_view.h"

namespace breakwater::hud {

/// Along the bottom: the time, a stretch for each match, a mark for each knockout and goal, and the keys.
void draw_replay_bar(const Canvas& canvas, const MatchView& view, const ReplayClock& clock);

/// A cinema's black bars, for the slow replay of a goal.
void draw_goal_replay(const Canvas& canvas, const MatchView& view);

}  // namespace breakwater::hud
