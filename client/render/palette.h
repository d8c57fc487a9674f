// The colours that players wear, for the picture, the HUD and the menus alike.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "shared/sim/ids.h"

namespace breakwater {

struct NamedColour {
    std::string_view name;
    std::uint32_t rgb = 0;  ///< sRGB, as 0xRRGGBB.
};

/// A player's colour choice counts these from 1. Adjacent colours differ the most, and none is the colour of the
/// water.
constexpr std::array<NamedColour, 12> suit_colours{{{"Orange", 0xff6a1f},
                                                    {"Blue", 0x2f6dff},
                                                    {"Yellow", 0xffcb1f},
                                                    {"Magenta", 0xf0328c},
                                                    {"Green", 0x62cf2e},
                                                    {"Violet", 0x9550f5},
                                                    {"Red", 0xe8262c},
                                                    {"Sky", 0x7fc4ff},
                                                    {"Pink", 0xff9fc0},
                                                    {"Forest", 0x1c8a4a},
                                                    {"Brown", 0xb0713a},
                                                    {"Lime", 0xd2f04a}}};

/// Team 1 comes first. The two differ in lightness as well as in hue, so that colour-blind players can tell them
/// apart.
constexpr std::array<NamedColour, 2> team_colours{{{"Blue", 0x2b57f5}, {"Orange", 0xff9a1f}}};

/// What a player wears: their team's colour, or else their own choice, or else one that their id picks. A choice or
/// a team of 0, or one that is out of range, is none.
constexpr std::uint32_t worn_colour(EntityId player, std::size_t choice = 0, std::size_t team = 0) {
    if (team >= 1 && team <= team_colours.size()) {
        return team_colours.at(team - 1).rgb;
    }
    const bool has_chosen = choice >= 1 && choice <= suit_colours.size();
    return suit_colours.at(has_chosen ? choice - 1 : player % suit_colours.size()).rgb;
}

}  // namespace breakwater
