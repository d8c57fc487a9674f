// The score, the clock and the standings, which stay in view during play.
#pragma once

#include "client/hud/canvas.h"
#include "client/hud/match_view.h"

namespace breakwater::hud {

/// At the top, in the middle: the clock, the scores beside it, and what it takes to win. In a race the clock is
/// the viewer's own run.
void draw_score_and_clock(const Canvas& canvas, const MatchView& view);

/// The clock and the scores in one short line, for when a panel has taken their place.
void draw_brief_score(const Canvas& canvas, const MatchView& view, Point centre);

/// Lists the leaders and the viewer, or in the warm-up who is ready. May draw nothing.
void draw_standings(const Canvas& canvas, const MatchView& view, const Rect& room);

/// For a few seconds after a gate, shows the time against the racer's best and the record.
void draw_split(const Canvas& canvas, const MatchView& view);

}  // namespace breakwater::hud
