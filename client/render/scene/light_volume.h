#pragma once

#include <array>
#include <vector>

#include "client/render/scene/materials.h"
#include "shared/world/scenery.h"

namespace breakwater::render {

constexpr int max_light_cells = 1 << 20;

/// The light that fills a level's air, in a grid. It shades walls and bodies alike, and needs no texture
/// coordinates.
struct LightVolume {
    /// The three lights are premultiplied by `open`, which is small in a cell that a wall passes through.
    struct Cell {
        std::uint8_t sky = 0;   ///< The share of the sky that is in view.
        std::uint8_t warm = 0;  ///< Lamplight is a mix of a warm and a cool colour.
        std::uint8_t cool = 0;
        std::uint8_t open = 255;
    };

    Vec3 origin;  ///< The grid's lowest corner.
    float cell = 1;
    std::array<int, 3> size{};
    std::vector<Cell> cells;  ///< X runs fastest, then Y.

    [[nodiscard]] int index_of(int x, int y, int z) const { return (z * size[1] + y) * size[0] + x; }

    /// The grid coordinates of the cell nearest to a point.
    [[nodiscard]] std::array<int, 3> place_of(Vec3 point) const;
    [[nodiscard]] int index_of(Vec3 point) const;
};

/// The time taken is bounded, whatever the map holds.
LightVolume bake_light(const Scenery& scenery, std::span<const Material> materials);

}  // namespace breakwater::render
