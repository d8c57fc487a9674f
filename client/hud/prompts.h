// What the screen tells a player that they can do.
#pragma once

#include "client/hud/canvas.h"
#include "client/hud/match_view.h"

namespace breakwater::hud {

/// At the bottom centre: the ready check, the choice of team, the restart key, and a spectator's notice.
void draw_prompts(const Canvas& canvas, const MatchView& view);

/// Under the crosshair, while a rail is within reach.
void draw_rail_prompt(const Canvas& canvas, const MatchView& view);

/// Lists the keys that a newcomer needs. `corner` is the list's top right.
void draw_hint(const Canvas& canvas, const MatchView& view, Point corner);

}  // namespace breakwater::hud
