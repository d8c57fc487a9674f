// A query costs as much as the brushes round it, so a map may not pile them up where a body could go.
#pragma once

#include <span>

#include "shared/world/map_report.h"

namespace breakwater::mapfile {

constexpr std::size_t max_brushes_in_a_place = 2048;
constexpr std::size_t max_planes_in_a_place = 32'768;

/// Everywhere that one brush can be.
struct Footprint {
    Box bounds;
    std::size_t planes = 0;
    int line = 0;
};

/// Refuses a map with too many brushes or planes in any one place, a cube of 4 m or less. Reorders `footprints`.
void check_crowding(std::span<Footprint> footprints, const Report& report);

}  // namespace breakwater::mapfile
