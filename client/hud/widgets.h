// Small drawings that several parts of the HUD share. Sizes are in layout units.
#pragma once

#include "client/hud/phrase.h"
#include "shared/math/time.h"

namespace breakwater::hud {

/// The distance of the HUD from the window's edges.
constexpr float margin = 18;

/// The panels at the left and the right are no wider than this, which leaves the middle free.
constexpr float side_width = 250;

/// A numpad direction, with left and right exchanged.
constexpr int mirrored(int direction) {
    return direction - 2 * ((direction - 1) % 3 - 1);
}

/// A bar whose top edge is `lean` to the right of its bottom edge. `rect` is its extent at half its height.
void draw_plate(const Canvas& canvas, const Rect& rect, float lean, Colour colour);

/// A stripe about the middle of the screen, which fades out at both ends.
void draw_band(const Canvas& canvas, float middle_y, Point size, Colour colour);

/// Draws a phrase on a rounded backing that just fits it.
void draw_pill(const Canvas& canvas, Point centre, const Phrase& phrase, Face face = Face::small);

void draw_diamond(const Canvas& canvas, Point centre, float radius, Colour colour);
void draw_check_mark(const Canvas& canvas, Point centre, Colour colour);

/// An arrowhead with a dark edge. `way` is a unit vector.
void draw_pointer(const Canvas& canvas, Point centre, Point way, float size, Colour colour);

/// A socket for each round needed to win, lit for each one won. `step` is the distance along x between sockets.
void draw_round_marks(const Canvas& canvas, Point first, float step, int won, int needed);

/// Draws in the largest face up to `style.face` that fits in `room`. If none fits, cuts the text short.
void draw_squeezed(const Canvas& canvas, Point at, std::string_view text, float room, TextStyle style);

/// The opacity of something that is shown for `lifetime`: a quick fade in, and a slower fade out.
float presence(Seconds age, Seconds lifetime);

/// A scale factor that starts large and settles at 1.
float pop(Seconds age);

/// Swings between 0 and 1, once a second.
float pulse(Seconds now);

}  // namespace breakwater::hud
