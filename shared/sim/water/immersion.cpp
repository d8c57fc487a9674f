// What a body feels of the water at one place.
#include <algorithm>
#include <array>
#include <cmath>

#include "shared/sim/water/layout.h"
#include "shared/sim/water/water.h"
#include "shared/world/level.h"

namespace breakwater {
namespace {

constexpr float tallest_wave = static_cast<float>(INT16_MAX) / height_steps;

/// Under a roof the surface is said to be this far above the brush, in m, so that nobody floats at it or jumps out.
constexpr float roofed_headroom = 64;

/// The four cells around a point, and their weights. Land has none, so a wave keeps its height up to the shore.
struct CellBlend {
    std::array<int, 4> cells{};  ///< South-west, south-east, north-west, north-east.
    std::array<float, 4> weights{};
    float total = 0;
};

CellBlend blend_at(const Surface& surface, Vec3 point) {
    const Vec3 last{static_cast<float>(surface.width - 1), static_cast<float>(surface.depth - 1), 0};
    const Vec3 place = Box{{}, last}.nearest_to(surface.in_cells(point));
    const auto column = static_cast<int>(place.x);
    const auto row = static_cast<int>(place.y);
    const float east = place.x - static_cast<float>(column);
    const float north = place.y - static_cast<float>(row);
    const int first = row * surface.width + column;
    const int along_x = column + 1 < surface.width ? 1 : 0;
    const int along_y = row + 1 < surface.depth ? surface.width : 0;
    CellBlend blend{{first, first + along_x, first + along_y, first + along_x + along_y},
                    {(1 - east) * (1 - north), east * (1 - north), (1 - east) * north, east * north}};
    for (int i = 0; i < 4; ++i) {
        blend.weights[i] = surface.is_wet(blend.cells[i]) ? blend.weights[i] : 0;
        blend.total += blend.weights[i];
    }
    return blend;
}

bool is_over(const Box& box, Vec3 point) {
    return point.x >= box.low.x && point.x <= box.high.x && point.y >= box.low.y && point.y <= box.high.y;
}

/// The brushes of one liquid above and below a point, as far as they touch.
struct LiquidColumn {
    const LiquidPart* top = nullptr;
    float bottom = 0;
};

/// The column that holds `head`, or else the nearest below it.
LiquidColumn column_at(const LiquidLayout& liquid, const BrushSet& brushes, Vec3 head) {
    LiquidColumn column;
    for (const LiquidPart& part : liquid.parts) {
        const Box& box = part.bounds;
        if (!is_over(box, head)) {
            continue;
        }
        const float top_so_far = column.top == nullptr ? head.z : column.top->bounds.high.z + liquid_probe;
        const float reached = std::max(head.z, top_so_far);
        if (box.low.z <= reached &&
            brushes.contains({head.x, head.y, std::min(reached, box.high.z - liquid_probe)}, layer_water)) {
            const bool continues = column.top != nullptr && box.low.z <= top_so_far;
            column = {&part, continues ? std::min(column.bottom, box.low.z) : box.low.z};
        }
    }
    return column;
}

/// Whether a body at `feet` has the roof of a flooded tunnel over it.
bool is_in_tunnel(const WaterLayout& layout, const LiquidPart& part, Vec3 feet, float tide) {
    const float top = part.bounds.high.z;
    if (feet.z >= top - liquid_probe) {
        return false;
    }
    // An ebb opens a gap under a roof that only touched an open surface.
    if (part.surface != no_surface && (tide < 0 || blend_at(layout.surfaces[part.surface], feet).total > 0)) {
        return false;
    }
    return is_roofed(*layout.level, {feet.x, feet.y, top});
}

}  // namespace

void Water::add_wave(Immersion& immersion, int surface, Vec3 point, Tick tick) const {
    const Waves& waves = waves_[surface];
    if (waves.is_asleep()) {
        return;
    }
    const Surface& outline = surfaces()[surface];
    const CellBlend blend = blend_at(outline, point);
    if (blend.total <= 0) {
        return;
    }
    const int steps = steps_in(tick);
    std::array<float, 4> heights{};
    for (int i = 0; i < 4; ++i) {
        const float share = blend.weights[i] / blend.total;
        heights[i] = static_cast<float>(waves.height_after(blend.cells[i], steps)) / height_steps;
        immersion.level += share * heights[i];
        immersion.rise += share * (heights[i] - static_cast<float>(waves.heights()[blend.cells[i]]) / height_steps);
    }
    if (std::ranges::all_of(blend.cells, [&](int cell) { return outline.is_wet(cell); })) {
        const Vec3 across{heights[1] + heights[3] - heights[0] - heights[2],
                          heights[2] + heights[3] - heights[0] - heights[1], 0};
        immersion.slope = across / (2 * outline.cell);
    }
}

std::optional<Immersion> Water::immersion(Vec3 feet, float height, Tick tick) const {
    const Vec3 head = feet + Vec3{0, 0, height};
    std::optional<Immersion> highest_met;
    for (int index = 0; index < std::ssize(layout_->liquids); ++index) {
        const LiquidLayout& liquid = layout_->liquids[index];
        if (!is_over(liquid.bounds, feet) || head.z < liquid.bounds.low.z ||
            feet.z > liquid.bounds.high.z + std::abs(liquid.tide) + tallest_wave) {
            continue;
        }
        const LiquidColumn column = column_at(liquid, layout_->level->liquids[index].brushes, head);
        if (column.top == nullptr || (highest_met && column.bottom <= highest_met->bottom)) {
            continue;
        }
        Immersion met{.level = column.top->bounds.high.z, .bottom = column.bottom, .liquid = index};
        const float lift = tide(index, tick);
        if (is_in_tunnel(*layout_, *column.top, feet, lift)) {
            met.level += roofed_headroom;
        } else if (column.top->surface != no_surface) {
            met.level += lift;
            met.rise = lift - tide(index, tick - 1);
            add_wave(met, column.top->surface, feet, tick);
        }
        if (feet.z < met.level) {
            highest_met = met;
        }
    }
    return highest_met;
}

}  // namespace breakwater
