#pragma once

#include "client/render/scene/colour.h"
#include "shared/math/vec3.h"

namespace breakwater::render {

/// Each field is from 0 to 255. The default is a droplet.
struct SpriteStyle {
    std::uint8_t softness = 0;
    std::uint8_t glow = 0;  ///< Adds light instead of covering what is behind.
    std::uint8_t hollowness = 0;
    std::uint8_t flatness = 0;  ///< Lies across its axis instead of facing the camera.
};

constexpr SpriteStyle puff_style{.softness = 255};
constexpr SpriteStyle spark_style{.softness = 60, .glow = 150};
constexpr SpriteStyle halo_style{.softness = 255, .glow = 230};
constexpr SpriteStyle beam_style{.softness = 255, .glow = 70};
constexpr SpriteStyle confetti_style{.softness = 1, .flatness = 255};
constexpr SpriteStyle bubble_style{.hollowness = 225};
constexpr SpriteStyle hoop_style{.glow = 120, .hollowness = 255, .flatness = 255};
constexpr SpriteStyle shadow_style{.softness = 160, .flatness = 255};

/// A translucent disc, as sprite.vert reads it.
struct Sprite {
    Vec3 centre;
    float radius = 0;
    Vec3 axis;  ///< Stretches the disc into a streak by this much each way. For a flat sprite, its normal.
    Colour colour;
    SpriteStyle style;
};

/// A ring of ripples and foam on the water, as wake.vert reads it.
struct Wake {
    float x = 0;
    float y = 0;
    float radius = 0;
    float steepness = 0;  ///< From 0 to 1, as `foam` is.
    float foam = 0;
};

}  // namespace breakwater::render
