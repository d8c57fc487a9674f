#include "client/render/scene/water_sheet.h"

#include <algorithm>
#include <bit>

#include "client/render/scene/shape.h"
#include "client/render/scene/viewpoint.h"

namespace breakwater::render {
namespace {

constexpr int tile_cells = 16;
constexpr float wave_range = 110;  // Metres. Waves further off are less than a pixel tall.
constexpr int least_wave = height_steps / 500;
constexpr float foam_life = 0.9F;  // Seconds.
constexpr float sea_reach = 4000;

/// Stores a slope so that gentle ones keep the most precision. The shader decodes it as 3 x^2 + x / 4.
std::uint8_t encoded_slope(float slope) {
    const float root = (std::sqrt(0.0625F + 12 * std::abs(slope)) - 0.25F) / 6;
    return to_byte(128.0F / 255 + std::copysign(root, slope) / 2);
}

/// The cells along one axis at which the mesh has vertices, with -1 and `count` for its two edges. Each is a
/// multiple of its stride, so that vertices stay put as the eye moves.
std::vector<int> grid_lines(int count, WaterSheet::Range waves, float eye, float least_distance, float detail) {
    std::vector<int> lines{-1};
    for (int line = std::max(waves.first - 1, 0); line < waves.end;) {
        lines.push_back(line);
        const float distance = std::max(std::abs(static_cast<float>(line) - eye), least_distance);
        const auto stride =
            static_cast<int>(std::bit_floor(static_cast<unsigned>(std::clamp(2 * distance / detail, 1.0F, 64.0F))));
        line = (line / stride + 1) * stride;
    }
    if (!waves.empty()) {
        lines.push_back(std::min(waves.end, count - 1));
    }
    lines.push_back(count);
    return lines;
}

}  // namespace

void WaterSheet::Range::include(Range other) {
    *this = empty() ? other : Range{std::min(first, other.first), std::max(end, other.end)};
}

WaterSheet::WaterSheet(const Surface& surface, const Liquid& liquid, const Box& solids)
    : surface_(&surface),
      bottom_(liquid.brushes.bounds().low.z),
      texels_(surface.cell_count()),
      unsettled_((surface.width / tile_cells + 1) * (surface.depth / tile_cells + 1)) {
    // Reach almost a whole cell past the outermost centres. Half a cell would leave a gap at a wall that is off the
    // grid.
    const Vec3 margin = Vec3{0.95F, 0.95F, 0} * surface.cell;
    const Vec3 span =
        Vec3{static_cast<float>(surface.width - 1), static_cast<float>(surface.depth - 1), 0} * surface.cell;
    bounds_ = Box{surface.origin, surface.origin + span}.grown(margin);
    const Box& brushes = liquid.brushes.bounds();
    for (const int axis : {0, 1}) {
        if (std::max(bounds_.low[axis], brushes.low[axis]) <= solids.low[axis]) {
            bounds_.low[axis] -= sea_reach;
        }
        if (std::min(bounds_.high[axis], brushes.high[axis]) >= solids.high[axis]) {
            bounds_.high[axis] += sea_reach;
        }
    }
    for (int index = 0; index < surface.cell_count(); ++index) {
        texels_[index].wet = surface.is_wet(index) ? 255 : 0;
    }
    if (liquid.tide != 0) {
        mark_tidal_ground(liquid);
    }
}

/// A tide floods cells that are land at rest, so mark them as wet. Where it does not reach, the land hides the
/// water.
void WaterSheet::mark_tidal_ground(const Liquid& liquid) {
    for (int index = 0; index < surface_->cell_count(); ++index) {
        const int row = index / surface_->width;
        const Vec3 place{static_cast<float>(index % surface_->width), static_cast<float>(row), -0.1F};
        if (texels_[index].wet == 0 &&
            liquid.brushes.contains(surface_->origin + place * surface_->cell, layer_water)) {
            texels_[index].wet = 255;
        }
    }
}

WaterSheet::Range WaterSheet::update(std::span<const std::int16_t> heights, Vec3 eye, float dt) {
    foam_debt_ += dt * 255 / foam_life;
    const auto foam_lost = static_cast<int>(foam_debt_);
    foam_debt_ -= static_cast<float>(foam_lost);

    Range changed;
    waves_ = {};
    std::size_t tile = 0;
    for (int row = 0; row < surface_->depth; row += tile_cells) {
        for (int column = 0; column < surface_->width; column += tile_cells, ++tile) {
            const Range columns{column, std::min(column + tile_cells, surface_->width)};
            const Range rows{row, std::min(row + tile_cells, surface_->depth)};
            const Vec3 corner =
                surface_->origin + Vec3{static_cast<float>(column), static_cast<float>(row), 0} * surface_->cell;
            const bool moves =
                !heights.empty() && length(corner - eye) < wave_range && has_waves(heights, columns, rows);
            if (moves) {
                waves_[0].include(columns);
                waves_[1].include(rows);
            }
            if (moves || unsettled_[tile]) {
                const bool has_foam = shade_tile(moves ? heights : heights.first(0), columns, rows, foam_lost);
                unsettled_[tile] = moves || has_foam;
                changed.include(rows);
            }
        }
    }
    return changed;
}

bool WaterSheet::has_waves(std::span<const std::int16_t> heights, Range columns, Range rows) const {
    for (int row = rows.first; row < rows.end; ++row) {
        const std::span line = heights.subspan(row * surface_->width + columns.first, columns.end - columns.first);
        if (std::ranges::any_of(line, [](int height) { return std::abs(height) > least_wave; })) {
            return true;
        }
    }
    return false;
}

bool WaterSheet::shade_tile(std::span<const std::int16_t> heights, Range columns, Range rows, int foam_lost) {
    const int width = surface_->width;
    const float slope_scale = 0.5F / (surface_->cell * height_steps);
    bool has_foam = false;
    for (int row = rows.first; row < rows.end; ++row) {
        for (int index = row * width + columns.first; index < row * width + columns.end; ++index) {
            Texel& texel = texels_[index];
            texel = {.foam = static_cast<std::uint8_t>(std::max(texel.foam - foam_lost, 0)), .wet = texel.wet};
            if (!heights.empty()) {
                const auto beside = [&](CellFlags link, int step) {
                    return static_cast<float>(heights[(surface_->flags[index] & link) != 0 ? index + step : index]);
                };
                const float slope_x = (beside(linked_east, 1) - beside(linked_west, -1)) * slope_scale;
                const float slope_y = (beside(linked_north, width) - beside(linked_south, -width)) * slope_scale;
                const float crest = static_cast<float>(heights[index]) / height_steps;
                texel.slope_x = encoded_slope(slope_x);
                texel.slope_y = encoded_slope(slope_y);
                // A wave breaks where it is both high and steep, which draws a ring around a swell.
                const float steepness = std::sqrt(slope_x * slope_x + slope_y * slope_y);
                texel.foam = std::max(texel.foam, to_byte(std::min({crest * 6 - 0.1F, steepness * 3.2F, 0.68F})));
            }
            has_foam = has_foam || texel.foam > 0;
        }
    }
    return has_foam;
}

/// Land takes the wave of the water beside it, so that waves climb a wall and do not sink toward it.
float WaterSheet::wave_at(std::span<const std::int16_t> heights, int column, int row) const {
    if (heights.empty()) {
        return 0;
    }
    constexpr std::array<std::array<int, 2>, 5> nearby{{{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    for (const auto& [east, north] : nearby) {
        const int index = std::clamp(row + north, 0, surface_->depth - 1) * surface_->width +
                          std::clamp(column + east, 0, surface_->width - 1);
        if (surface_->is_wet(index)) {
            return static_cast<float>(heights[index]) / height_steps;
        }
    }
    return 0;
}

float WaterSheet::line_position(int axis, int line) const {
    return surface_->origin[axis] +
           std::clamp(static_cast<float>(line), -0.95F,
                      static_cast<float>(axis == 0 ? surface_->width : surface_->depth) - 0.05F) *
               surface_->cell;
}

void WaterSheet::build_mesh(std::span<const std::int16_t> heights, float level, Vec3 eye, float detail,
                            WaterMesh& mesh) const {
    const Box waves{{line_position(0, waves_[0].first), line_position(1, waves_[1].first), level},
                    {line_position(0, waves_[0].end), line_position(1, waves_[1].end), level}};
    const Vec3 eye_cell = (eye - surface_->origin) / surface_->cell;
    const float least_distance = distance_to(waves, eye) / surface_->cell;
    const std::vector columns = grid_lines(surface_->width, waves_[0], eye_cell.x, least_distance, detail);
    const std::vector rows = grid_lines(surface_->depth, waves_[1], eye_cell.y, least_distance, detail);

    // A flat border surrounds the grid. It has no width, except where it is the open sea.
    const int across = static_cast<int>(columns.size()) + 2;
    const int along = static_cast<int>(rows.size()) + 2;
    mesh.vertices.clear();
    mesh.indices.clear();
    for (int j = 0; j < along; ++j) {
        for (int i = 0; i < across; ++i) {
            const int column = columns[std::clamp(i - 1, 0, across - 3)];
            const int row = rows[std::clamp(j - 1, 0, along - 3)];
            Vec3 vertex{line_position(0, column), line_position(1, row), level};
            if (i > 0 && i + 1 < across && j > 0 && j + 1 < along) {
                vertex.z += waves_[0].empty() ? 0 : wave_at(heights, column, row);
            }
            vertex.x = i == 0 ? bounds_.low.x : (i + 1 == across ? bounds_.high.x : vertex.x);
            vertex.y = j == 0 ? bounds_.low.y : (j + 1 == along ? bounds_.high.y : vertex.y);
            mesh.vertices.push_back(vertex);
            if (i > 0 && j > 0) {
                const int last = j * across + i;
                add_quad(mesh.indices, last - across - 1, last - across, last, last - 1);
            }
        }
    }
}

void WaterSheet::build_section(std::span<const std::int16_t> heights, float level, float y, WaterMesh& mesh) const {
    mesh.vertices.clear();
    mesh.indices.clear();
    if (y < bounds_.low.y || y > bounds_.high.y) {
        return;
    }
    const float place =
        std::clamp((y - surface_->origin.y) / surface_->cell, 0.0F, static_cast<float>(surface_->depth - 1));
    const auto row = static_cast<int>(place);
    const auto is_wet = [&](int column) {
        return texels_[row * surface_->width + std::clamp(column, 0, surface_->width - 1)].wet != 0;
    };
    for (int column = -1; column <= surface_->width; ++column) {
        const float wave =
            mix(wave_at(heights, column, row), wave_at(heights, column, row + 1), place - static_cast<float>(row));
        const auto first = static_cast<int>(mesh.vertices.size());
        mesh.vertices.push_back({line_position(0, column), y, bottom_});
        mesh.vertices.push_back({line_position(0, column), y, level + wave});
        if (column >= 0 && (is_wet(column) || is_wet(column - 1))) {
            add_quad(mesh.indices, first - 2, first, first + 1, first - 1);
        }
    }
}

}  // namespace breakwater::render
