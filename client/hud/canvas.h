// The few marks that the whole interface is drawn with.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "client/hud/surface.h"

namespace breakwater::hud {

enum class Face : std::uint8_t { body, small, label, bold, large, heading, title, giant, numeral };

/// In units of the layout.
constexpr Font font_of(Face face) {
    switch (face) {
        case Face::body:
            return {16, false};
        case Face::small:
            return {14, false};
        case Face::label:
            return {14, true};
        case Face::bold:
            return {16, true};
        case Face::large:
            return {20, true};
        case Face::heading:
            return {27, true};
        case Face::title:
            return {46, true};
        case Face::giant:
            return {120, true};
        case Face::numeral:
            return {300, true};
    }
    return {};
}

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    Face face = Face::body;
    Colour colour = ink;
    Align align = Align::left;
    bool outlined = false;  ///< For text that stands on the game itself, and not on a panel.
    float zoom = 1;
};

/// How many of the window's coordinates make a unit of the layout.
float layout_scale(int window_width, int window_height);

/// A way to draw on a surface. It is cheap to copy, and the surface must outlive it.
class Canvas {
public:
    /// Measures in units of the layout, of which any window has at least 1000 x 600.
    static Canvas in_units(HudSurface& surface, Point window_size);

    /// Measures in the window's coordinates, for menus that follow the mouse. Letters and arrows still grow.
    static Canvas in_window_coordinates(HudSurface& surface, Point window_size);

    [[nodiscard]] Point size() const { return window_size_ * (1 / scale_); }

    /// The same canvas, on which everything is fainter.
    [[nodiscard]] Canvas faded(float share) const;

    /// The same canvas, on which everything is smaller. Its size() is larger to match.
    [[nodiscard]] Canvas shrunk(float share) const;

    [[nodiscard]] float text_width(std::string_view text, Face face = Face::body) const;

    /// Cut short with an ellipsis, if it is wider than `width`.
    [[nodiscard]] std::string fitted(std::string_view text, float width, Face face = Face::body) const;

    /// Lines no wider than `width`, broken after spaces where they can be.
    [[nodiscard]] std::vector<std::string> wrapped(std::string_view text, float width, Face face) const;

    /// `at.y` is the middle of the line. The text is drawn as it is: nothing in it is markup.
    void text(Point at, std::string_view text, TextStyle style = {}) const;

    /// `rounding` is in units of the layout.
    void box(const Rect& rect, Colour colour, float rounding = 5) const;

    void gradient(const Rect& rect, GradientAxis axis, Colour from, Colour to) const;
    void bar(const Rect& rect, float share, Colour colour) const;
    void line(Point from, Point to, Colour colour, float thickness = 1) const;
    void dot(Point centre, float radius, Colour colour) const;

    /// Convex, with 3 to 8 corners in either order.
    void polygon(std::initializer_list<Point> corners, Colour colour) const;

    /// An arrow along a numpad direction, or a dot for 5.
    void arrow(Point centre, int direction, Colour colour) const;

    /// See HudSurface::begin_tag().
    void begin_tag(EntityId player, Point anchor) const { surface_->begin_tag(player, anchor * scale_); }
    void end_tag() const { surface_->end_tag(); }

private:
    Canvas(HudSurface& surface, Point window_size);

    [[nodiscard]] Font font(Face face, float zoom = 1) const;
    [[nodiscard]] Rect snapped(const Rect& rect) const;

    /// How many bytes of `text`, in whole characters, are no wider than `width`.
    [[nodiscard]] std::size_t bytes_within(std::string_view text, float width, Face face) const;

    HudSurface* surface_;
    Point window_size_;
    float unit_;       ///< A unit of the layout, in the window's coordinates.
    float scale_ = 1;  ///< From the caller's coordinates to the window's.
    float opacity_ = 1;
};

}  // namespace breakwater::hud
