#pragma once

#include <array>
#include <span>
#include <vector>

#include "shared/sim/water/surface.h"
#include "shared/world/level.h"

namespace breakwater::render {

struct WaterMesh {
    std::vector<Vec3> vertices;
    std::vector<std::uint32_t> indices;
};

/// One open surface, ready to draw: a texture of its slopes and foam, and one mesh of its heights. The work follows
/// the waves that are near the eye, not the surface's size.
class WaterSheet {
public:
    /// As water.frag reads it.
    struct Texel {
        std::uint8_t slope_x = 128;
        std::uint8_t slope_y = 128;
        std::uint8_t foam = 0;
        std::uint8_t wet = 0;
    };

    /// From `first` up to, but not including, `end`.
    struct Range {
        int first = 0;
        int end = 0;

        [[nodiscard]] bool empty() const { return first >= end; }
        void include(Range other);
    };

    /// Where the liquid reaches the edge of `solids`, it is drawn as a sea that extends to the horizon.
    WaterSheet(const Surface& surface, const Liquid& liquid, const Box& solids);

    /// `heights` is empty for still water, and `dt` is the time since the last call. Returns the rows that changed.
    Range update(std::span<const std::int16_t> heights, Vec3 eye, float dt);

    /// The mesh has a vertex for every cell within about `detail` cells of the eye. Its resolution halves at each
    /// doubling of that distance.
    void build_mesh(std::span<const std::int16_t> heights, float level, Vec3 eye, float detail,
                    WaterMesh& mesh) const;

    /// The upright face, seen from -Y, where the plane at `y` cuts the liquid.
    void build_section(std::span<const std::int16_t> heights, float level, float y, WaterMesh& mesh) const;

    [[nodiscard]] std::span<const Texel> texels() const { return texels_; }

    /// The bounds at rest, including any sea beyond the grid.
    [[nodiscard]] const Box& bounds() const { return bounds_; }

private:
    void mark_tidal_ground(const Liquid& liquid);
    [[nodiscard]] bool has_waves(std::span<const std::int16_t> heights, Range columns, Range rows) const;
    bool shade_tile(std::span<const std::int16_t> heights, Range columns, Range rows, int foam_lost);
    [[nodiscard]] float wave_at(std::span<const std::int16_t> heights, int column, int row) const;
    [[nodiscard]] float line_position(int axis, int line) const;

    const Surface* surface_;
    float bottom_;
    Box bounds_;
    std::vector<Texel> texels_;
    std::vector<bool> unsettled_;  ///< For each tile, whether its texels still differ from calm water's.
    std::array<Range, 2> waves_;   ///< The ranges of columns and of rows that have waves.
    float foam_debt_ = 0;
};

}  // namespace breakwater::render
