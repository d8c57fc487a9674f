// What the screen tells a player that they can do.
#pragma once

#include "client/hud/canvas.h"
#include "client/hud/match_view.h"

namespace breakwater::hud {

/// At the bottom, in the middle: the ready check, the choice of team, the restart key, and that one is watching.
void draw_prompts(const Canvas& canvas, const MatchView& view);

/// Under the crosshair, while a rail is within reach.
void draw_rail_prompt(const Canvas& canvas, const MatchView& view);

/// The keys that a newcomer needs, downward from `corner`, which is its top right.
void draw_hint(const Canvas& canvas, const MatchView& view, Point corner);

}  // namespace breakwater::hud
