// Builds a BrushSet's hierarchy by the binned surface area heuristic (Wald, "On fast Construction of SAH-based
// Bounding Volume Hierarchies", 2007). Each leaf is one brush, and each split depends only on which brushes a group
// holds, so every standard library builds the same tree.
#include <algorithm>
#include <limits>
#include <utility>

#include "shared/world/brush_set.h"

namespace breakwater {
namespace {

constexpr float endless = std::numeric_limits<float>::infinity();
constexpr Box no_box{{endless, endless, endless}, {-endless, -endless, -endless}};

struct Item {
    Box bounds;
    Vec3 centre;
    std::size_t brush = 0;
};

using Group = std::span<Item>;

struct Bin {
    Box bounds = no_box;
    int count = 0;

    [[nodiscard]] Bin joined(const Bin& other) const { return {bounds.joined(other.bounds), count + other.count}; }

    [[nodiscard]] float cost() const {
        const Vec3 size = bounds.size() + Vec3{1, 1, 1};  // Queries are about a metre across.
        return (size.x * size.y + size.y * size.z + size.z * size.x) * static_cast<float>(count);
    }
};

constexpr int bin_count = 8;

/// Parts the items whose centres are in the bins below `first_high_bin` from the rest.
struct Cut {
    int axis = 0;
    float start = 0;
    float extent = 0;
    int first_high_bin = 0;
    float cost = endless;

    [[nodiscard]] int bin_of(const Item& item) const {
        return std::min(static_cast<int>((item.centre[axis] - start) / extent * bin_count), bin_count - 1);
    }
};

Cut cheapest_cut(Group group, const Box& centres, int axis) {
    Cut cut{axis, centres.low[axis], centres.size()[axis]};
    if (cut.extent <= 0) {
        return cut;
    }
    std::array<Bin, bin_count> bins;
    for (const Item& item : group) {
        Bin& bin = bins[cut.bin_of(item)];
        bin = bin.joined({item.bounds, 1});
    }
    std::array<Bin, bin_count> from_here_up = bins;
    for (int bin = bin_count - 2; bin > 0; --bin) {
        from_here_up[bin] = bins[bin].joined(from_here_up[bin + 1]);
    }
    Bin below;
    for (int bin = 1; bin < bin_count; ++bin) {
        below = below.joined(bins[bin - 1]);
        if (const float cost = below.cost() + from_here_up[bin].cost(); cost < cut.cost) {
            cut.cost = cost;
            cut.first_high_bin = bin;
        }
    }
    return cut;
}

/// Reorders a group of two or more, and returns the size of its first part.
std::size_t split(Group group, bool evenly) {
    Box centres = no_box;
    for (const Item& item : group) {
        centres = centres.joined({item.centre, item.centre});
    }
    const Cut cut = std::min(
        {cheapest_cut(group, centres, 0), cheapest_cut(group, centres, 1), cheapest_cut(group, centres, 2)},
        [](const Cut& a, const Cut& b) { return a.cost < b.cost; });
    if (evenly || cut.first_high_bin == 0) {
        const auto order = [&](const Item& item) { return std::pair(item.centre[cut.axis], item.brush); };
        std::ranges::nth_element(group, group.begin() + std::ssize(group) / 2, {}, order);
        return group.size() / 2;
    }
    const auto is_low = [&](const Item& item) { return cut.bin_of(item) < cut.first_high_bin; };
    return group.size() - std::ranges::partition(group, is_low).size();
}

Box bounds_of(Group group) {
    Box bounds = no_box;
    for (const Item& item : group) {
        bounds = bounds.joined(item.bounds);
    }
    return bounds;
}

}  // namespace

class BrushSet::Builder {
public:
    Builder(BrushSet& set, std::span<const Brush> brushes) : set_(&set), brushes_(brushes) {}

    std::int32_t add_node(Group items, int depth) {
        std::array<Group, Node::width> groups{items};
        for (std::size_t count = 1; count < std::min(groups.size(), items.size()); ++count) {
            Group& largest = *std::ranges::max_element(groups, {}, &Group::size);
            const std::size_t first_part = split(largest, depth >= max_uneven_depth);
            groups[count] = largest.subspan(first_part);
            largest = largest.first(first_part);
        }
        const std::size_t index = set_->nodes_.size();
        set_->nodes_.emplace_back();
        Node node{};
        for (int slot = 0; slot < Node::width; ++slot) {
            const Group group = groups[slot];
            const Box bounds = bounds_of(group);
            for (int axis = 0; axis < 3; ++axis) {
                node.low[axis][slot] = bounds.low[axis];
                node.high[axis][slot] = bounds.high[axis];
            }
            if (!group.empty()) {
                node.child[slot] = group.size() == 1 ? ~add_solid(group[0]) : add_node(group, depth + 1);
            }
        }
        set_->nodes_[index] = node;
        return static_cast<std::int32_t>(index);
    }

private:
    std::int32_t add_solid(const Item& item) {
        const Brush& brush = brushes_[item.brush];
        set_->solids_.push_back({brush.bounds, static_cast<std::uint32_t>(item.brush),
                                 static_cast<std::uint32_t>(set_->planes_.size()),
                                 static_cast<std::uint16_t>(brush.planes.size()), brush.layers});
        set_->planes_.insert(set_->planes_.end(), brush.planes.begin(), brush.planes.end());
        return static_cast<std::int32_t>(set_->solids_.size() - 1);
    }

    BrushSet* set_;
    std::span<const Brush> brushes_;
};

BrushSet::BrushSet(std::span<const Brush> brushes) {
    if (brushes.empty()) {
        return;
    }
    std::vector<Item> items;
    items.reserve(brushes.size());
    std::size_t plane_count = 0;
    for (const Brush& brush : brushes) {
        items.push_back({brush.bounds, brush.bounds.centre(), items.size()});
        plane_count += brush.planes.size();
    }
    solids_.reserve(brushes.size());
    planes_.reserve(plane_count);
    bounds_ = bounds_of(items);
    Builder(*this, brushes).add_node(items, 0);
    nodes_.shrink_to_fit();
}

}  // namespace breakwater
