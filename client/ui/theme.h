// The interface's colours, fonts and sizes, and the few marks that everything is drawn with.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "shared/math/time.h"
#include "shared/sim/ids.h"

struct ImDrawList;

namespace breakwater::ui {

/// As ImGui packs it: red in the lowest byte, and opacity in the highest.
using Colour = std::uint32_t;

constexpr Colour rgb(unsigned red, unsigned green, unsigned blue, unsigned opacity = 255) {
    return red | green << 8U | blue << 16U | opacity << 24U;
}

constexpr Colour ink = rgb(244, 249, 250);
constexpr Colour dim_ink = rgb(160, 190, 202);
constexpr Colour accent = rgb(62, 222, 208);
constexpr Colour warm = rgb(255, 186, 84);
constexpr Colour alarm = rgb(255, 104, 92);
constexpr Colour deep = rgb(6, 24, 38);
constexpr Colour glass = rgb(6, 24, 38, 185);
constexpr Colour groove = rgb(255, 255, 255, 36);

/// With its opacity multiplied by `share`, from 0 to 1.
Colour faded(Colour colour, float share);

Colour colour_of(EntityId player);

enum class Face : std::uint8_t { body, small, bold, heading, title };

/// The letters of all faces, as RGBA pixels.
struct FontImage {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels;
};

/// How large a unit of the layout should be in a window of this size.
float layout_scale(int window_width, int window_height);

/// Sets ImGui's style, and draws its fonts afresh so that they stay sharp. `density` is the drawable's pixels to
/// each of the window's.
std::shared_ptr<const FontImage> apply_theme(float scale, float density);

/// Units of the layout, in the window's coordinates. Body text is 16 units high.
float px(float units);

struct Point {
    float x = 0;
    float y = 0;
};

Point window_size();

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
