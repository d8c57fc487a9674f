// The drawing primitives of the HUD and the menus.
#pragma once

#include <array>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "client/hud/surface.h"

namespace breakwater::hud {

enum class Face : std::uint8_t { body, small, label, bold, large, heading, title, giant, numeral };

/// In the order of Face. A font's height is in layout units.
constexpr auto face_fonts = std::to_array<Font>({{16, false},
                                                 {14, false},
                                                 {14, true},
                                                 {16, true},
                                                 {20, true},
                                                 {27, true},
                                                 {46, true},
                                                 {120, true},
                                                 {300, true}});
static_assert(face_fonts.size() == static_cast<std::size_t>(Face::numeral) + 1);

constexpr Font font_of(Face face) {
    return face_fonts.at(static_cast<std::size_t>(face));
}

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    Face face = Face::body;
    Colour colour = ink;
    Align align = Align::left;
    bool outlined = false;  ///< For text that is drawn straight over the game, with no panel.
    float zoom = 1;
};

/// The size of a layout unit, in window coordinates.
float layout_scale(int window_width, int window_height);

/// Draws on a surface. It is cheap to copy, and the surface must outlive it.
class Canvas {
public:
    /// A canvas measured in layout units. Every window is at least 1000 x 600 of them.
    static Canvas in_units(HudSurface& surface, Point window_size);

    /// A canvas measured in window coordinates, as the mouse is. Text and arrows still scale with the layout.
    Canvas(HudSurface& surface, Point window_size);

    [[nodiscard]] Point size() const { return window_size_ * (1 / scale_); }

    /// A copy that multiplies every opacity by `share`.
    [[nodiscard]] Canvas faded(float share) const;

    /// A copy that draws everything at `share` of its size. Its size() is larger to match.
    [[nodiscard]] Canvas shrunk(float share) const;

    [[nodiscard]] float text_width(std::string_view text, Face face = Face::body) const;

    /// `text`, cut short with an ellipsis if it is wider than `width`.
    [[nodiscard]] std::string fitted(std::string_view text, float width, Face face = Face::body) const;

    /// Lines no wider than `width`, broken after spaces where they can be.
    [[nodiscard]] std::vector<std::string> wrapped(std::string_view text, float width, Face face) const;

    /// `at.y` is the middle of the line. The text is drawn as it is: nothing in it is markup.
    void text(Point at, std::string_view text, TextStyle style = {}) const;

    /// Cuts the text short if it is wider than `room`.
    void text(Point at, std::string_view words, float room, TextStyle style) const {
        text(at, fitted(words, room, style.face), style);
    }

    /// `rounding` is in units of the layout.
    void box(const Rect& rect, Colour colour, float rounding = 5) const;

    void gradient(const Rect& rect, GradientAxis axis, Colour from, Colour to) const;
    void bar(const Rect& rect, float share, Colour colour) const;
    void line(Point from, Point to, Colour colour, float thickness = 1) const;
    void dot(Point centre, float radius, Colour colour) const;

    /// The polygon must be convex, with 3 to 8 corners, clockwise or not.
    void polygon(std::initializer_list<Point> corners, Colour colour) const;

    /// An arrow in a direction laid out as on a numpad (8 is up, 6 is right), or a dot for 5.
    void arrow(Point centre, int direction, Colour colour) const;

    /// Starts a player's name tag, which the surface may move to follow them in a later frame.
    void begin_tag(EntityId player, Point anchor) const { surface_->begin_tag(player, anchor * scale_); }
    void end_tag() const { surface_->end_tag(); }

private:
    [[nodiscard]] Font font(Face face, float zoom = 1) const;
    [[nodiscard]] Rect snapped(const Rect& rect) const;

    /// How many bytes of `text`, in whole characters, are no wider than `width`.
    [[nodiscard]] std::size_t bytes_within(std::string_view text, float width, Face face) const;

    HudSurface* surface_;
    Point window_size_;
    float unit_;       ///< The size of a layout unit, in window coordinates.
    float scale_ = 1;  ///< From the caller's coordinates to the window's.
    float opacity_ = 1;
};

}  // namespace breakwater::hud
