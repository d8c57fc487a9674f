// The interface's colours, fonts and sizes.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "shared/sim/ids.h"

struct ImFont;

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

ImFont* font_of(Face face);

/// In the window's coordinates.
float height_of(Face face);

/// Units of the layout, in the window's coordinates. Body text is 16 units high.
float px(float units);

struct Point {
    float x = 0;
    float y = 0;
};

Point window_size();

}  // namespace breakwater::ui
