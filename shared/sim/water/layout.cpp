#include "shared/sim/water/layout.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "shared/sim/tuning.h"
#include "shared/world/level.h"

namespace breakwater {
namespace {

/// Brush tops at one height that touch, on their way to becoming a surface.
struct Sheet {
    Box area;  ///< Flat, at the rest level.
    std::vector<LiquidPart*> parts;
    Surface surface;
    std::pair<Box, int> traced;  ///< The area and the doublings that its flags were found for.
};

Box top_of(const Box& box) {
    return {{box.low.x, box.low.y, box.high.z}, box.high};
}

bool touches(const Box& a, const Box& b) {
    return a.grown(liquid_probe).overlaps(b);
}

/// Adds a top to the sheets, and joins those that it brings together. Sheets before `first` are too low to meet it.
void add_top(std::vector<Sheet>& sheets, std::size_t first, Sheet added) {
    for (std::size_t i = first; i < sheets.size();) {
        if (!touches(sheets[i].area, added.area)) {
            ++i;
            continue;
        }
        Sheet met = std::move(sheets[i]);
        sheets.erase(sheets.begin() + static_cast<std::ptrdiff_t>(i));
        met.area = top_of(met.area.joined(added.area));
        met.parts.insert(met.parts.end(), added.parts.begin(), added.parts.end());
        added = std::move(met);
        i = first;
    }
    sheets.push_back(std::move(added));
}

void keep_largest(std::vector<Sheet>& sheets, std::size_t count) {
    if (sheets.size() > count) {
        std::ranges::stable_sort(sheets, std::greater(),
                                 [](const Sheet& sheet) { return sheet.area.size().x * sheet.area.size().y; });
        sheets.resize(count);
    }
}

/// Groups the brush tops into sheets. More than max_surfaces are kept, as many will prove to be roofed.
std::vector<Sheet> gather_sheets(std::vector<LiquidLayout>& liquids) {
    constexpr std::size_t max_sheets = std::size_t{4} * max_surfaces;
    std::vector<Sheet> sheets;
    for (int liquid = 0; liquid < std::ssize(liquids); ++liquid) {
        std::size_t first = sheets.size();
        for (LiquidPart& part : liquids[liquid].parts) {
            while (first < sheets.size() && (sheets[first].area.high.z < part.bounds.high.z - liquid_probe ||
                                             sheets.size() - first > max_sheets)) {
                ++first;
            }
            add_top(sheets, first, {top_of(part.bounds), {&part}, {.liquid = liquid}});
        }
    }
    keep_largest(sheets, max_sheets);
    return sheets;
}

/// Lays a grid over a sheet's area, with `cell` doubled at least `doublings` times.
void size_grid(Sheet& sheet, float cell, int doublings) {
    Surface& surface = sheet.surface;
    for (surface.doublings = doublings;; ++surface.doublings) {
        surface.cell = cell * static_cast<float>(1 << surface.doublings);
        const Vec3 cells = (sheet.area.size() - Vec3{liquid_probe, liquid_probe, 0}) / surface.cell;
        surface.width = static_cast<int>(cells.x) + 1;
        surface.depth = static_cast<int>(cells.y) + 1;
        if (std::max(surface.width, surface.depth) <= max_surface_side &&
            surface.cell_count() <= max_surface_cells) {
            break;
        }
    }
    const Vec3 last_cell{static_cast<float>(surface.width - 1), static_cast<float>(surface.depth - 1), 0};
    surface.origin = sheet.area.centre() - last_cell * (surface.cell / 2);
}

/// Gives each sheet its finest grid, and then coarsens the largest until all fit the level's limit.
void size_grids(std::vector<Sheet>& sheets, float cell) {
    int total = 0;
    for (Sheet& sheet : sheets) {
        size_grid(sheet, cell, 0);
        total += sheet.surface.cell_count();
    }
    while (total > max_level_water_cells) {
        Sheet& largest =
            *std::ranges::max_element(sheets, {}, [](const Sheet& sheet) { return sheet.surface.cell_count(); });
        total -= largest.surface.cell_count();
        size_grid(largest, cell, largest.surface.doublings + 1);
        total += largest.surface.cell_count();
    }
}

Vec3 centre_of(const Surface& surface, int column, int row) {
    return surface.origin + Vec3{static_cast<float>(column), static_cast<float>(row), 0} * surface.cell;
}

/// Marks the cells that have their liquid just below, no solid there, and no roof. Most of a sea is far from any
/// solid, so a run of cells is asked about that at once.
void trace_outline(const Level& level, Surface& surface) {
    constexpr int run = 32;
    const BrushSet& liquid = level.liquids[surface.liquid].brushes;
    const Vec3 below{0, 0, -liquid_probe};
    bool is_clear = false;
    surface.outline([&](int column, int row) {
        const Vec3 centre = centre_of(surface, column, row);
        if (column % run == 0) {
            const Box cells{centre, centre_of(surface, column + run - 1, row)};
            const Box above = cells.moved(-below).grown(liquid_probe / 2);
            is_clear = !level.brushes.overlaps(cells.grown(2 * liquid_probe), layer_solid) &&
                       std::ranges::none_of(level.liquids, [&](const Liquid& other) {
                           return other.brushes.overlaps(above, layer_water);
                       });
        }
        return liquid.contains(centre + below, layer_water) &&
               (is_clear || !(level.brushes.contains(centre + below, layer_solid) || is_roofed(level, centre)));
    });
}

void trace(const Level& level, Sheet& sheet) {
    const std::pair grid(sheet.area, sheet.surface.doublings);
    if (sheet.traced != grid) {
        sheet.traced = grid;
        trace_outline(level, sheet.surface);
    }
}

/// Shrinks a sheet's area to its wet cells and one more all round. Returns false if it has none.
bool crop(Sheet& sheet) {
    const Surface& surface = sheet.surface;
    Box wet{sheet.area.high, sheet.area.low};
    bool any = false;
    for (int row = 0; row < surface.depth; ++row) {
        const auto cells = std::span(surface.flags).subspan(row * surface.width, surface.width);
        const auto first = std::ranges::find_if(cells, std::identity());
        if (first != cells.end()) {
            const auto last = std::find_if(cells.rbegin(), cells.rend(), std::identity()).base() - 1;
            wet = wet.joined({centre_of(surface, static_cast<int>(first - cells.begin()), row),
                              centre_of(surface, static_cast<int>(last - cells.begin()), row)});
            any = true;
        }
    }
    wet = wet.grown(1.5F * surface.cell);
    sheet.area = {highest(wet.low, sheet.area.low), lowest(wet.high, sheet.area.high)};
    return any;
}

LiquidLayout layout_of(const Liquid& liquid) {
    constexpr double longest_period_ms = 1e9;
    const double period_ms = std::clamp(std::floor(liquid.period * 1000.0 + 0.5), 1.0, longest_period_ms);
    LiquidLayout layout{liquid.brushes.bounds(), {}, liquid.tide, static_cast<std::int64_t>(period_ms)};
    for (const Box& bounds : liquid.parts) {
        layout.parts.push_back({bounds});
    }
    std::ranges::stable_sort(layout.parts, {}, [](const LiquidPart& part) { return part.bounds.high.z; });
    return layout;
}

}  // namespace

bool is_roofed(const Level& level, Vec3 top) {
    const Vec3 above = top + Vec3{0, 0, liquid_probe};
    return level.brushes.contains(above, layer_solid) ||
           std::ranges::any_of(level.liquids, [&](const Liquid& liquid) {
               return liquid.brushes.bounds().contains(above) && liquid.brushes.contains(above, layer_water);
           });
}

WaterLayout lay_out_water(const Level& level, const Tuning& tuning) {
    WaterLayout layout{&level, tuning.tick_rate};
    for (const Liquid& liquid : level.liquids) {
        layout.liquids.push_back(layout_of(liquid));
    }
    // A survey finds the open part of each sheet, so that a pool cut from one vast brush still gets fine cells.
    std::vector<Sheet> surveyed = gather_sheets(layout.liquids);
    size_grids(surveyed, tuning.water.cell);
    std::vector<Sheet> sheets;
    for (Sheet& sheet : surveyed) {
        trace(level, sheet);
        if (crop(sheet)) {
            sheets.push_back(std::move(sheet));
        }
    }
    keep_largest(sheets, max_surfaces);
    size_grids(sheets, tuning.water.cell);
    for (Sheet& sheet : sheets) {
        trace(level, sheet);
        for (LiquidPart* part : sheet.parts) {
            part->surface = static_cast<int>(layout.surfaces.size());
        }
        layout.surfaces.push_back(std::move(sheet.surface));
    }
    return layout;
}

}  // namespace breakwater
