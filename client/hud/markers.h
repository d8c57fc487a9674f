// What the HUD pins to things in the world.
#pragma once

#include "client/hud/canvas.h"
#include "client/hud/match_view.h"

namespace breakwater::hud {

/// Draws names over the players in sight, and their health too in a fight.
void draw_name_tags(const Canvas& canvas, const MatchView& view);

/// Somewhere that the player should go.
struct Destination {
    Vec3 place;
    std::string label;
};

/// Arrows to the ball and the players who are out of the picture, and a marker on the next gate and on `waypoint`.
void draw_markers(const Canvas& canvas, const MatchView& view, const std::optional<Destination>& waypoint);

}  // namespace breakwater::hud
