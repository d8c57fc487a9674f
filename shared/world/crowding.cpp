// Keeps halving the level until each part has few enough brushes. A small part that is still crowded is refused.
#include "shared/world/crowding.h"

#include <algorithm>
#include <string>

namespace breakwater::mapfile {
namespace {

constexpr float place_size = 4;

/// Bounds the search. Layers of vast, thin brushes crowd no place, but proving it would mean visiting them all.
constexpr std::size_t max_looks = std::size_t{1} << 25U;

class CrowdSearch {
public:
    explicit CrowdSearch(const Report& report) : report_(&report) {}

    // NOLINTNEXTLINE(misc-no-recursion): the level's size bounds it, at 11 halvings of each axis.
    void search(std::span<Footprint> candidates, const Box& part) {
        looks_ += candidates.size();
        const auto is_inside = [&](const Footprint& brush) { return brush.bounds.overlaps(part); };
        const auto inside =
            candidates.first(candidates.size() - std::ranges::partition(candidates, is_inside).size());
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
        if (size[axis] <= place_size || looks_ > max_looks) {
            refuse(inside, planes, part);
        }
        Box low = part;
        Box high = part;
        low.high[axis] = high.low[axis] = part.centre()[axis];
        search(inside, low);
        search(inside, high);
    }

private:
    void refuse(std::span<const Footprint> crowd, std::size_t planes, const Box& part) const {
        const int line = std::ranges::max(crowd, {}, &Footprint::line).line;
        if (looks_ > max_looks) {
            report_->refuse(line, "too many vast brushes lie close together, here and across the map");
        }
        std::string place = " in one place, near";
        for (int axis = 0; axis < 3; ++axis) {
            place.append(" ").append(std::to_string(static_cast<int>(part.centre()[axis] * units_per_metre)));
        }
        report_->check_count(line, crowd.size(), max_brushes_in_a_place, "brushes" + place);
        report_->check_count(line, planes, max_planes_in_a_place, "slanted faces and edges" + place);
    }

    const Report* report_;
    std::size_t looks_ = 0;
};

}  // namespace

void check_crowding(std::span<Footprint> footprints, const Report& report) {
    Box all = footprints.empty() ? Box{} : footprints.front().bounds;
    for (Footprint& brush : footprints) {
        brush.bounds = brush.bounds.grown(sweep_skin);  // A flat triangle of a patch has no height.
        all = all.joined(brush.bounds);
    }
    CrowdSearch(report).search(footprints, all);
}

}  // namespace breakwater::mapfile
