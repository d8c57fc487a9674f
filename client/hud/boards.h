// The large panels that list everyone.
#pragma once

#include "client/hud/canvas.h"
#include "client/hud/match_view.h"

namespace breakwater::hud {

void draw_scoreboard(const Canvas& canvas, const MatchView& view);

/// The winner, everyone's figures, the vote and the evening's tally. The left of the screen stays free, for the
/// winner's pose and the chat.
void draw_results(const Canvas& canvas, const MatchView& view);

}  // namespace breakwater::hud
