#pragma once

#include <cstdint>

#include "shared/sim/ids.h"

namespace breakwater {

constexpr int max_splashes_per_tick = 16;

/// A splash's place and radius count this many steps to a cell.
constexpr int splash_position_steps = 16;
constexpr int splash_radius_steps = 8;

/// The one way to disturb water. It is whole numbers, so the wire carries it exactly.
struct Splash {
    EntityId owner = no_entity;  ///< Who made it. This has no effect on the water.
    std::uint16_t surface = 0;   ///< Which grid.
    std::uint16_t x = 0;         ///< In 1/16 cells from the grid's first cell.
    std::uint16_t y = 0;
    std::int16_t velocity = 0;  ///< In the grid's height units per step.
    std::uint8_t radius = 0;    ///< In 1/8 cells.

    bool operator==(const Splash&) const = default;
};

}  // namespace breakwater
