// The few marks that the whole interface is drawn with.
#pragma once

#include <string>
#include <string_view>

#include "client/ui/theme.h"
#include "shared/math/time.h"

struct ImDrawList;

namespace breakwater::ui {

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    Face face = Face::body;
    Colour colour = ink;
    Align align = Align::left;
};

float text_width(std::string_view text, Face face = Face::body);

float key_cap_width(std::string_view label);

/// Cut short with an ellipsis, if it is wider than `width`.
std::string fitted(std::string text, float width, Face face = Face::body);

/// Such as "1:05".
std::string clock_text(Seconds seconds);

class Canvas {
public:
    /// Under every menu, and over the game.
    static Canvas of_screen();

    /// In the menu that is being laid out.
    static Canvas of_menu();

    /// `at.y` is the middle of the line. The text is drawn as it is: nothing in it is markup.
    void text(Point at, std::string_view text, TextStyle style = {}) const;

    void box(Point low, Point high, Colour colour) const;
    void bar(Point low, Point high, float share, Colour colour) const;
    void line(Point from, Point to, Colour colour, float thickness = 1) const;
    void dot(Point centre, float radius, Colour colour) const;

    /// An arrow along a numpad direction, or a dot for 5.
    void arrow(Point centre, int direction, Colour colour) const;

    /// A key's label on a key cap that starts at `at`. Returns where it ends.
    [[nodiscard]] float key_cap(Point at, std::string_view label) const;

    /// Draws the directions and buttons of "2 3 6 a" as arrows and discs. Returns where it ends.
    float motion(Point at, std::string_view notation) const;

private:
    explicit Canvas(ImDrawList* list) : list_(list) {}

    ImDrawList* list_;
};

}  // namespace breakwater::ui
