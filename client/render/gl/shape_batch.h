#pragma once

#include "client/render/gl/program.h"
#include "client/render/scene/shape.h"

namespace breakwater::render {

/// Draws any number of shapes in one call for each of a few levels of detail.
class ShapeBatch {
public:
    ShapeBatch();

    struct Selection {
        Matrix view_projection;
        Vec3 eye;
        float focal_length = 0;  ///< The pixels that a metre covers, a metre away.
        float range = far_plane;
    };

    /// `program` must use shape.vert.
    void draw(const Program& program, std::span<const Shape> shapes, const Selection& selection, DrawCounts& tally);

private:
    struct Detail {
        int segments = 0;
        float most_pixels = 0;  ///< The largest edge radius on screen, in pixels, that still looks round.
        std::size_t first_index = 0;
        std::size_t index_count = 0;
        Shapes chosen;
    };

    Mesh mesh_;
    std::array<Detail, 5> details_{{{0, 1.5F}, {1, 2.8F}, {2, 8}, {4, 36}, {7}}};
};

}  // namespace breakwater::render
