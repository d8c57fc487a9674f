#include "client/render/gl/shape_batch.h"

#include <algorithm>

namespace breakwater::render {

static_assert(sizeof(Shape) == 72);

ShapeBatch::ShapeBatch() : mesh_({{3}, {3}}, {{4}, {4}, {4}, {4}, {4, GL_UNSIGNED_BYTE}, {1}}) {
    std::vector<ShapeVertex> vertices;
    std::vector<std::uint32_t> indices;
    for (Detail& detail : details_) {
        detail.first_index = indices.size();
        add_shape_mesh(detail.segments, vertices, indices);
        detail.index_count = indices.size() - detail.first_index;
    }
    mesh_.set(vertices, indices);
}

void ShapeBatch::draw(const Program& program, std::span<const Shape> shapes, const Selection& selection,
                      DrawCounts& tally) {
    const Frustum frustum(selection.view_projection);
    for (const Shape& shape : shapes) {
        const float radius = length(shape.half_size);
        const float distance = length(shape.centre - selection.eye);
        if (distance - radius < selection.range && frustum.sees(shape.centre, radius)) {
            const auto suffices = [&](const Detail& detail) {
                return shape.rounding * selection.focal_length <= detail.most_pixels * distance;
            };
            std::find_if(details_.begin(), details_.end() - 1, suffices)->chosen.push_back(shape);
        }
    }
    program.use();
    for (Detail& detail : details_) {
        if (!detail.chosen.empty()) {
            mesh_.set_instances(detail.chosen);
            mesh_.draw(tally, detail.index_count, detail.first_index, detail.chosen.size());
            detail.chosen.clear();
        }
    }
}

}  // namespace breakwater::render
