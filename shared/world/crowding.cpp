// Keeps halving the level until each part has few enough brushes. A small part that is still crowded is refused.
#include <algorithm>
#include <string>

#include "shared/world/level_parts.h"

namespace breakwater::mapfile {
namespace {

constexpr float place_size = 4;

/// Bounds the search. Layers of vast, thin brushes crowd no place, but proving it would mean visiting them all.
constexpr std::size_t max_looks = std::size_t{1} << 25U;

// NOLINTNEXTLINE(misc-no-recursion): the level's size bounds it, at 11 halvings of each axis.
void search_for_crowds(std::span<Footprint> candidates, const Box& part, std::size_t& looks, const Report& report) {
    looks += candidates.size();
    const auto is_inside = [&](const Footprint& brush) { return brush.bounds.overlaps(part); };
    const auto inside = candidates.first(candidates.size() - std::ranges::partition(candidates, is_inside).size());
    std::size_t planes = 0;
    for (const Footprint& brush : inside) {
        planes += brush.planes;
    }
    if (inside.size() <= max_brushes_in_a_place && planes <= max_planes_in_a_place) {
        return;
    }
    const Vec3 size = part.size();
    const int level_axis = size.x >= size.y ? 0 : 1;
    const int axis = size[level_axis] >= size.z ? level_axis : 2;
    if (size[axis] <= place_size || looks > max_looks) {
        const int line = std::ranges::max(inside, {}, &Footprint::line).line;
        if (looks > max_looks) {
            report.refuse(line, "too many vast brushes lie close together, here and across the map");
        }
        std::string place = " in one place, near";
        for (const float coordinate : {part.centre().x, part.centre().y, part.centre().z}) {
            place.append(" ").append(std::to_string(static_cast<int>(coordinate * units_per_metre)));
        }
        report.check_count(line, inside.size(), max_brushes_in_a_place, "brushes" + place);
        report.check_count(line, planes, max_planes_in_a_place, "slanted faces and edges" + place);
    }
    Box low = part;
    Box high = part;
    low.high[axis] = high.low[axis] = part.centre()[axis];
    search_for_crowds(inside, low, looks, report);
    search_for_crowds(inside, high, looks, report);
}

}  // namespace

void check_crowding(std::span<Footprint> footprints, const Report& report) {
    Box all = footprints.empty() ? Box{} : footprints.front().bounds;
    for (Footprint& brush : footprints) {
        brush.bounds = brush.bounds.grown(sweep_skin);  // A flat triangle of a patch has no height.
        all = all.joined(brush.bounds);
    }
    std::size_t looks = 0;
    search_for_crowds(footprints, all, looks, report);
}

}  // namespace breakwater::mapfile
