// The small pieces that several parts of the HUD share. They measure in units of the layout.
#pragma once

#include "client/hud/canvas.h"

namespace breakwater::hud {

/// The distance of the HUD from the window's edges.
constexpr float margin = 18;

float key_cap_width(const Canvas& canvas, std::string_view label);

/// A key's label on a key cap that starts at `at`. Returns where it ends.
float draw_key_cap(const Canvas& canvas, Point at, std::string_view label);

/// Draws the directions and buttons of "2 3 6 a" as arrows and discs. Returns where it ends.
float draw_motion(const Canvas& canvas, Point at, std::string_view notation);

}  // namespace breakwater::hud
