// Where a level's water is: what every copy of a Water shares.
#pragma once

#include <vector>

#include "shared/math/box.h"
#include "shared/sim/water/surface.h"

namespace breakwater {

struct Level;
struct Tuning;

/// A grid that would pass one of these doubles its cell.
constexpr int max_surface_cells = 262'144;
constexpr int max_surface_side = 4096;
constexpr int max_level_water_cells = 4 * max_surface_cells;

/// The smallest surfaces past this many have no waves.
constexpr int max_surfaces = 256;

/// "Just above" and "just below" a brush's top, in m.
constexpr float liquid_probe = 1.0F / 128;

constexpr int no_surface = -1;

/// One brush of a liquid.
struct LiquidPart {
    Box bounds;
    int surface = no_surface;  ///< The grid on its top.

    bool operator==(const LiquidPart&) const = default;
};

struct LiquidLayout {
    Box bounds;
    std::vector<LiquidPart> parts;  ///< From the lowest top to the highest.
    float tide = 0;                 ///< In m.
    std::int64_t period_ms = 1;

    bool operator==(const LiquidLayout&) const = default;
};

struct WaterLayout {
    const Level* level = nullptr;
    int tick_rate = 0;
    std::vector<LiquidLayout> liquids;  ///< One for each of the level's.
    std::vector<Surface> surfaces;

    bool operator==(const WaterLayout&) const = default;
};

WaterLayout lay_out_water(const Level& level, const Tuning& tuning);

/// Whether solid or liquid lies just above `top`, a point on the top of a liquid's brush.
bool is_roofed(const Level& level, Vec3 top);

}  // namespace breakwater
