#pragma once

#include <array>
#include <cstdint>

#include "client/render/palette.h"
#include "client/render/scene/easing.h"

namespace breakwater::render {

/// Converts a share from 0 to 1 to a byte.
constexpr std::uint8_t to_byte(float share) {
    return static_cast<std::uint8_t>(saturate(share) * 255.99F);
}

/// sRGB, as the GPU reads it.
struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    bool operator==(const Colour&) const = default;

    [[nodiscard]] constexpr Colour faded(float share) const {
        return {red, green, blue, to_byte(static_cast<float>(alpha) / 255 * share)};
    }

    [[nodiscard]] constexpr Colour toward(Colour other, float share) const {
        const auto channel = [share](float from, float to) { return to_byte(mix(from, to, share) / 255); };
        return {channel(red, other.red), channel(green, other.green), channel(blue, other.blue), alpha};
    }
};

/// From 0xRRGGBB.
constexpr Colour rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
            static_cast<std::uint8_t>(hex)};
}

/// Red, green, blue and alpha, each from 0 to 1.
constexpr std::array<float, 4> to_shares(Colour colour) {
    const auto share = [](float channel) { return channel / 255; };
    return {share(colour.red), share(colour.green), share(colour.blue), share(colour.alpha)};
}

constexpr Colour white = rgb(0xffffff);
constexpr Colour black = rgb(0x000000);

/// White for no team.
constexpr Colour colour_of_team(TeamId team) {
    return team >= 1 && team <= team_colours.size() ? rgb(team_colours.at(team - 1U).rgb) : white;
}

}  // namespace breakwater::render
