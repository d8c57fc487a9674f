#include "client/render/scene/light_volume.h"

#include <algorithm>

#include "client/render/scene/level_mesh.h"

namespace breakwater::render {
namespace {

constexpr float finest_light_cell = 0.5F;
constexpr float longest_lamp_range = 24;
constexpr std::uint8_t wall_openness = 24;
/// Limits both the wall samples and the cells that lamps visit, to bound the time. Real maps need a fraction of it.
constexpr float baking_budget = 60e6F;

LightVolume empty_volume(const Box& bounds) {
    LightVolume volume{.cell = finest_light_cell};
    const auto cells_along = [&](int axis) { return std::ceil(bounds.size()[axis] / volume.cell) + 4; };
    constexpr float max_light_side = 256;  // OpenGL 3.3 promises no larger 3D texture.
    while (cells_along(0) * cells_along(1) * cells_along(2) > max_light_cells ||
           std::max({cells_along(0), cells_along(1), cells_along(2)}) > max_light_side) {
        volume.cell *= 1.06F;
    }
    volume.origin = bounds.grown(2 * volume.cell).low;
    volume.size = {static_cast<int>(cells_along(0)), static_cast<int>(cells_along(1)),
                   static_cast<int>(cells_along(2))};
    volume.cells.resize(volume.size[0] * volume.size[1] * volume.size[2]);
    return volume;
}

class LightBaker {
public:
    explicit LightBaker(LightVolume& volume)
        : volume_(volume), is_sky_(volume.cells.size()), seen_(volume.cells.size()) {}

    void add_wall(std::span<const Vec3> corners, Vec3 normal, bool is_sky) {
        // A face on the border of two cells belongs to the one behind it.
        const Vec3 apex = corners.front() - normal * 0.01F;
        for (std::size_t corner = 2; corner < corners.size() && samples_ < baking_budget; ++corner) {
            const Vec3 first = corners[corner - 1] - corners.front();
            const Vec3 second = corners[corner] - corners.front();
            const int rows = steps_for(std::max(length(first), length(second)));
            for (int row = 0; row <= rows; ++row) {
                const float share = static_cast<float>(row) / static_cast<float>(rows);
                mark_line(apex + first * share, apex + second * share, is_sky);
            }
        }
    }

    /// Lets the sky fall through the grid, layer by layer, straight down and along eight slants.
    void add_sky() {
        std::vector<std::uint8_t> lit(volume_.cells.size());
        for (int slant = 0; slant < 9; ++slant) {
            for (int z = volume_.size[2] - 1; z >= 0; --z) {
                light_layer(lit, z, slant % 3 - 1, slant / 3 - 1);
            }
        }
    }

    /// Works outward from the lamp, so that a cell's visibility comes from its neighbours nearer the lamp.
    void add_lamp(const Light& lamp) {
        const float range = std::min(lamp.range, longest_lamp_range);
        const auto centre = volume_.place_of(lamp.position);
        const auto low = volume_.place_of(lamp.position - Vec3{range, range, range});
        const auto high = volume_.place_of(lamp.position + Vec3{range, range, range});
        const auto outward = [&](int axis, auto visit) {
            for (int at = centre.at(axis); at <= high.at(axis); ++at) {
                visit(at);
            }
            for (int at = centre.at(axis) - 1; at >= low.at(axis); --at) {
                visit(at);
            }
        };
        if (range <= 0 || lamp_visits_ > baking_budget) {
            return;
        }
        lamp_visits_ +=
            static_cast<float>((high[0] - low[0] + 1) * (high[1] - low[1] + 1) * (high[2] - low[2] + 1));
        outward(2, [&](int z) {
            outward(1, [&](int y) {
                outward(0, [&](int x) {
                    shine(lamp, range, volume_.index_of(x, y, z), {x - centre[0], y - centre[1], z - centre[2]});
                });
            });
        });
    }

    /// Averages each open cell with its open neighbours: soft edges, and a little light around corners.
    void blur_along(int stride) {
        std::vector<LightVolume::Cell>& cells = volume_.cells;
        const std::vector<LightVolume::Cell> before = cells;
        for (std::size_t index = stride; index + stride < cells.size(); ++index) {
            const LightVolume::Cell& own = before[index];
            const auto& low = before[index - stride].open != 0 ? before[index - stride] : own;
            const auto& high = before[index + stride].open != 0 ? before[index + stride] : own;
            const auto mean = [](int a, int b, int c) { return static_cast<std::uint8_t>((a + b + c + 1) / 3); };
            if (own.open != 0) {
                cells[index] = {mean(low.sky, own.sky, high.sky), mean(low.warm, own.warm, high.warm),
                                mean(low.cool, own.cool, high.cool)};
            }
        }
    }

    /// Gives each wall a faint share of the lamplight beside it, for the nooks that are too small to have an open
    /// cell.
    void light_walls() {
        std::vector<LightVolume::Cell>& cells = volume_.cells;
        const int layer = volume_.size[0] * volume_.size[1];
        for (int index = layer; index + layer < std::ssize(cells); ++index) {
            LightVolume::Cell& wall = cells[index];
            if (wall.open != 0) {
                continue;
            }
            wall.open = wall_openness;
            for (const int step : {1, -1, volume_.size[0], -volume_.size[0], layer, -layer}) {
                if (const LightVolume::Cell& air = cells[index + step]; air.open == 255) {
                    wall.warm = std::max(wall.warm, static_cast<std::uint8_t>(air.warm * wall_openness / 255));
                    wall.cool = std::max(wall.cool, static_cast<std::uint8_t>(air.cool * wall_openness / 255));
                }
            }
        }
    }

private:
    [[nodiscard]] int steps_for(float metres) const { return static_cast<int>(metres / volume_.cell * 1.6F) + 1; }

    void mark_line(Vec3 from, Vec3 to, bool is_sky) {
        const int steps = steps_for(length(to - from));
        samples_ += static_cast<double>(steps + 1);
        for (int step = 0; step <= steps; ++step) {
            const int index =
                volume_.index_of(lerp(from, to, static_cast<float>(step) / static_cast<float>(steps)));
            if (is_sky) {
                is_sky_[index] = true;
            } else {
                volume_.cells[index].open = 0;
            }
        }
    }

    void light_layer(std::vector<std::uint8_t>& lit, int z, int slant_x, int slant_y) {
        const auto [width, depth, height] = volume_.size;
        for (int y = 0; y < depth; ++y) {
            for (int x = 0; x < width; ++x) {
                const int index = volume_.index_of(x, y, z);
                const bool is_outermost = z + 1 == height || x == 0 || x + 1 == width || y == 0 || y + 1 == depth;
                const bool sees_sky =
                    is_outermost || is_sky_[index] || lit[volume_.index_of(x + slant_x, y + slant_y, z + 1)] != 0;
                LightVolume::Cell& cell = volume_.cells[index];
                lit[index] = static_cast<std::uint8_t>(sees_sky && cell.open != 0);
                cell.sky = static_cast<std::uint8_t>(cell.sky + lit[index] * (255 / 9));
            }
        }
    }

    void shine(const Light& lamp, float range, int index, std::array<int, 3> offset) {
        const std::array strides{1, volume_.size[0], volume_.size[0] * volume_.size[1]};
        float seen = 0;
        float steps = 0;
        float squares = 0;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const auto weight = static_cast<float>(std::abs(offset[axis]));
            seen += weight > 0 ? weight * seen_[index + (offset[axis] > 0 ? -strides[axis] : strides[axis])] : 0;
            steps += weight;
            squares += weight * weight;
        }
        LightVolume::Cell& cell = volume_.cells[index];
        // A lamp on a wall shares the wall's cell, and must shine all the same.
        seen_[index] = steps == 0 ? 1 : static_cast<float>(cell.open != 0) * seen / steps;
        const float falloff = 1 - std::sqrt(squares) * volume_.cell / range;
        if (cell.open == 0 || falloff <= 0) {
            return;
        }
        // Each lamp adds a share of the remaining brightness, so that many lamps cannot overexpose a room.
        const float strength = std::min(seen_[index] * 1.6F, 1.0F) * falloff * 0.62F;
        const auto add = [&](std::uint8_t& channel, float share) {
            channel = static_cast<std::uint8_t>(mix(channel, 255, strength * saturate(share)));
        };
        add(cell.warm, lamp.colour.x * 0.8F + lamp.colour.y * 0.2F);
        add(cell.cool, lamp.colour.z * 0.9F + lamp.colour.y * 0.15F - lamp.colour.x * 0.75F);
    }

    LightVolume& volume_;
    std::vector<bool> is_sky_;
    std::vector<float> seen_;  ///< How much of the current lamp each cell sees.
    double samples_ = 0;
    float lamp_visits_ = 0;
};

/// A glowing face lights its room, as in the maps that have no lamp entities.
Light lamp_of(std::span<const Vec3> corners, Vec3 normal, Colour colour) {
    const Vec3 middle = lerp(corners.front(), corners[corners.size() / 2], 0.5F);
    const float span = length(corners.front() - middle);
    const auto tint = to_shares(colour);
    return {middle + normal * 0.6F, {tint[0], tint[1], tint[2]}, std::min(2 + 5 * span, 12.0F)};
}

}  // namespace

std::array<int, 3> LightVolume::place_of(Vec3 point) const {
    const Vec3 place = (point - origin) / cell;
    const auto within = [](float at, int count) {
        return static_cast<int>(std::clamp(at, 0.0F, static_cast<float>(count - 1)));
    };
    return {within(place.x, size[0]), within(place.y, size[1]), within(place.z, size[2])};
}

int LightVolume::index_of(Vec3 point) const {
    const auto [x, y, z] = place_of(point);
    return index_of(x, y, z);
}

LightVolume bake_light(const Scenery& scenery, std::span<const Material> materials) {
    LightVolume volume = empty_volume(solid_bounds(scenery));
    LightBaker baker(volume);
    std::vector<Light> lamps = scenery.lights;
    for (const Polygon& polygon : scenery.polygons) {
        const std::span corners = scenery.vertices_of(polygon);
        const Material& material = materials[polygon.texture];
        const bool is_sky = polygon.kind == PolygonKind::sky;
        if (is_sky || (polygon.kind == PolygonKind::solid && polygon.device < 0 && !material.is_glass())) {
            baker.add_wall(corners, polygon.normal, is_sky);
        }
        if (!is_sky && material.glow > 0) {
            lamps.push_back(lamp_of(corners, polygon.normal, material.colour));
        }
    }
    baker.add_sky();
    for (const Light& lamp : lamps) {
        baker.add_lamp(lamp);
    }
    for (int round = 0; round < 2; ++round) {
        for (const int stride : {1, volume.size[0], volume.size[0] * volume.size[1]}) {
            baker.blur_along(stride);
        }
    }
    baker.light_walls();
    return volume;
}

}  // namespace breakwater::render
