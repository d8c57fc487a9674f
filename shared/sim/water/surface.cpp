#include "shared/sim/water/surface.h"

#include "shared/sim/water/kernel.h"

namespace breakwater {

void Surface::clear_flags() {
    flags.assign(padded_cells(cell_count()), 0);
}

/// Cells are flooded in order, so each links itself to the two before it, and they to it.
void Surface::flood(int column, int row) {
    const int index = row * width + column;
    flags[index] = cell_is_wet;
    if (column > 0 && is_wet(index - 1)) {
        flags[index] |= linked_west;
        flags[index - 1] |= linked_east;
    }
    if (row > 0 && is_wet(index - width)) {
        flags[index] |= linked_south;
        flags[index - width] |= linked_north;
    }
}

}  // namespace breakwater
