// What surfaces are made of. A map has only its textures' names, so the words in a name choose the material.
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "client/render/scene/colour.h"
#include "shared/world/level.h"

namespace breakwater::render {

/// The parameters from which a shader bakes a repeating square of 4 m.
struct Pattern {
    std::array<float, 4> blocks;  ///< Columns, rows, each row's shift in blocks, and the joints' half width in m.
    /// Noise cells along x and y, the noise's strength, and how much blocks differ in tone.
    std::array<float, 4> grain;
    /// Ridges, the ridges' strength, the cracks' strength, and the warning stripes' strength.
    std::array<float, 4> extras;
};

enum class PatternKind : std::uint8_t {
    plain,
    stone,
    concrete,
    brick,
    tile,
    wood,
    metal,
    ribbed,
    sand,
    grass,
    rock,
    hazard
};

/// In the order of PatternKind.
std::span<const Pattern> patterns();

struct Material {
    Colour colour;
    PatternKind pattern = PatternKind::plain;
    std::uint8_t gloss = 0;
    std::uint8_t glow = 0;

    [[nodiscard]] bool is_glass() const { return colour.alpha < 255; }
};

/// `texture` is in lower case. A name with no known word gets a quiet colour of its own, the same each time.
Material material_for(std::string_view texture);

constexpr Colour teleport_colour = rgb(0xb878ff);
constexpr Colour jump_pad_colour = rgb(0x7dff8a);
constexpr Colour checkpoint_colour = rgb(0xffd84a);
constexpr Material portal_material{teleport_colour.faded(0.7F), PatternKind::sand, 0, 200};

/// The Vec3 colours are linear light. `spray` and `side` are sRGB.
struct LiquidLook {
    Vec3 absorption;  ///< Of red, green and blue, per metre.
    Vec3 deep_colour;
    float glow = 0;
    Vec3 foam_colour;
    Colour spray;
    Material side;
};

LiquidLook look_of(LiquidKind kind);

}  // namespace breakwater::render
