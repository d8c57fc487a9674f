// The colours of the HUD and of the menus.
#pragma once

#include <cstdint>

#include "shared/sim/ids.h"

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
constexpr Colour deep = rgb(6, 24, 38);
constexpr Colour glass = rgb(6, 24, 38, 185);
constexpr Colour groove = rgb(255, 255, 255, 36);

/// From 0 to 1.
constexpr float opacity_of(Colour colour) {
    return static_cast<float>(colour >> 24U) / 255;
}

/// With its opacity multiplied by `share`, from 0 to 1.
Colour faded(Colour colour, float share);

/// `share` of the way from one to the other, in each channel and in opacity.
Colour mixed(Colour from, Colour to, float share);

Colour colour_of(EntityId player);

}  // namespace breakwater::hud
