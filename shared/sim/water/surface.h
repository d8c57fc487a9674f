#pragma once

#include <cstdint>
#include <vector>

#include "shared/math/vec3.h"

namespace breakwater {

/// Heights count this many steps to the metre, and velocities as many to the metre per step.
constexpr int height_steps = 8192;

/// A cell's flags: which of its neighbours it pulls on, and whether it is water at all. Land has none.
using CellFlags = std::uint8_t;
constexpr CellFlags linked_west = 1;  ///< To the cell before it in its row.
constexpr CellFlags linked_east = 2;
constexpr CellFlags linked_south = 4;  ///< To the row before it.
constexpr CellFlags linked_north = 8;
constexpr CellFlags cell_is_wet = 16;

/// The outline of one open surface: a grid whose cell (i, j) has the index j x width + i. It never changes.
struct Surface {
    Vec3 origin;                   ///< The centre of cell (0, 0), at the rest level.
    float cell = 0;                ///< A cell's edge, in m.
    int width = 0;                 ///< Cells along X.
    int depth = 0;                 ///< Cells along Y.
    int doublings = 0;             ///< How often `water.cell` was doubled for the grid to fit.
    int liquid = 0;                ///< One of the level's liquids under it. They all have one kind and one tide.
    std::vector<CellFlags> flags;  ///< For each cell, and then land as far as the kernel reads.

    bool operator==(const Surface&) const = default;
    [[nodiscard]] int cell_count() const { return width * depth; }
    [[nodiscard]] bool is_wet(int index) const { return flags[index] != 0; }

    /// Where a point is among the cells: x is 0 at the centre of the first column, and 1 at that of the second.
    [[nodiscard]] Vec3 in_cells(Vec3 point) const { return horizontal(point - origin) / cell; }

    /// Sets the flags from each cell's answer to `wet(column, row)`.
    template <class Wet>
    void outline(const Wet& wet) {
        clear_flags();
        for (int row = 0; row < depth; ++row) {
            for (int column = 0; column < width; ++column) {
                if (wet(column, row)) {
                    flood(column, row);
                }
            }
        }
    }

private:
    void clear_flags();
    void flood(int column, int row);
};

}  // namespace breakwater
