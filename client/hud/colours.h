// The colours of the HUD and of the menus.
#pragma once

#include <cstdint>

namespace breakwater::hud {

/// sRGB, with red in the lowest byte and opacity in the highest.
using Colour = std::uint32_t;

constexpr Colour rgb(unsigned red, unsigned green, unsigned blue, unsigned opacity = 255) {
    return red | green << 8U | blue << 16U | opacity << 24U;
}

constexpr Colour ink = rgb(244, 249, 250);
constexpr Colour dim_ink = rgb(160, 190, 202);
constexpr Colour accent = rgb(62, 222, 208);
constexpr Colour warm = rgb(255, 186, 84);
constexpr Colour alarm = rgb(255, 104, 92);
constexpr Colour good = rgb(126, 232, 128);
constexpr Colour deep = rgb(6, 24, 38);
constexpr Colour glass = rgb(6, 24, 38, 185);
constexpr Colour slate = rgb(6, 24, 38, 228);
constexpr Colour groove = rgb(255, 255, 255, 36);

/// From 0 to 1.
constexpr float opacity_of(Colour colour) {
    return static_cast<float>(colour >> 24U) / 255;
}

/// `colour` with its opacity multiplied by `share`, from 0 to 1.
Colour faded(Colour colour, float share);

/// `share` of the way from one to the other, in each channel and in opacity.
Colour mixed(Colour from, Colour to, float share);

/// From 0xRRGGBB, as the palette has it.
constexpr Colour from_palette(std::uint32_t hex) {
    return rgb(hex >> 16U & 0xFFU, hex >> 8U & 0xFFU, hex & 0xFFU);
}

/// Lightens a suit's colour, so that a name written in it can be read.
Colour as_ink(Colour suit);

}  // namespace breakwater::hud
