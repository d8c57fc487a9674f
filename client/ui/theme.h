// ImGui's style, fonts and sizes. The menus share the HUD's colours and marks.
#pragma once

#include <memory>
#include <string_view>

#include "client/hud/canvas.h"
#include "client/hud/words.h"
#include "client/ui/image.h"

struct ImFont;

namespace breakwater::ui {

using hud::accent, hud::alarm, hud::deep, hud::dim_ink, hud::glass, hud::groove, hud::ink, hud::warm;
using hud::Align, hud::Canvas, hud::Colour, hud::Face, hud::Point, hud::Rect;
using hud::clock_text, hud::faded, hud::layout_scale, hud::rgb;

/// Sets ImGui's style, and rebuilds its fonts so that they stay sharp. `density` is pixels per window coordinate.
/// Returns the font texture's image.
std::shared_ptr<const Image> apply_theme(float scale, float density);

/// Of the fonts that have the letters of `text`, the one that is nearest to `wanted`.
ImFont& baked_font(hud::Font wanted, std::string_view text);

/// Converts layout units to window coordinates. Body text is 16 units high.
float px(float units);

Point window_size();

}  // namespace breakwater::ui
