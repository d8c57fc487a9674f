#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "client/hud/colours.h"
#include "client/hud/geometry.h"
#include "shared/sim/ids.h"

namespace breakwater::hud {

/// The HUD is laid out for DejaVu Sans, and measures whichever font it is given.
struct Font {
    float height = 16;  ///< A line's height, from ascent to descent. In DejaVu Sans that is 1.164 em.
    bool is_bold = false;
};

enum class GradientAxis : std::uint8_t { rightward, downward };

/// What a shell gives the HUD to draw on. Places and sizes are in the window's coordinates, and each mark covers
/// the ones before it.
class HudSurface {
public:
    virtual ~HudSurface() = default;

    /// `text` is one line of UTF-8, and nothing in it is markup.
    [[nodiscard]] virtual float text_width(std::string_view text, Font font) const = 0;

    /// `corner` is the top left of the line.
    virtual void text(Point corner, std::string_view text, Font font, Colour colour) = 0;

    virtual void box(const Rect& rect, float corner_radius, Colour colour) = 0;
    virtual void gradient(const Rect& rect, GradientAxis axis, Colour from, Colour to) = 0;
    virtual void disc(Point centre, float radius, Colour colour) = 0;
    virtual void line(Point from, Point to, float thickness, Colour colour) = 0;

    /// Fills a convex polygon, whose corners run clockwise on the screen.
    virtual void polygon(std::span<const Point> corners, Colour colour) = 0;

    /// What is drawn between begin_tag() and end_tag() is a player's name tag, placed at `anchor`. A surface that
    /// is shown over a newer frame may move the tag to where that frame puts the player.
    virtual void begin_tag(EntityId /*player*/, Point /*anchor*/) {}
    virtual void end_tag() {}
};

}  // namespace breakwater::hud
