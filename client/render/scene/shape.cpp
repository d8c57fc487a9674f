#include "client/render/scene/shape.h"

namespace breakwater::render {

Shape block(const Axes& axes, Vec3 half_size, float rounding, Paint paint, float taper) {
    return {.centre = axes.origin,
            .rounding = std::min({rounding, half_size.x, half_size.y, half_size.z}),
            .half_size = half_size,
            .taper = taper,
            .x_axis = axes.forward,
            .gloss = paint.gloss,
            .z_axis = axes.up,
            .glow = paint.glow,
            .colour = paint.colour};
}

Shape ball(Vec3 centre, float radius, Paint paint) {
    return block({centre}, {radius, radius, radius}, radius, paint);
}

Shape rod(Vec3 from, Vec3 to, float radius, Paint paint, float taper) {
    const Vec3 up = from == to ? Vec3{0, 0, 1} : normalized(from - to);
    const Vec3 forward = normalized(cross(up, std::abs(up.z) < 0.9F ? Vec3{0, 0, 1} : Vec3{1, 0, 0}));
    const Axes axes{lerp(from, to, 0.5F), forward, cross(up, forward), up};
    return block(axes, {radius, radius, length(to - from) / 2 + radius}, radius, paint, taper);
}

void add_edges(Shapes& shapes, const Box& box, float thickness, Paint paint) {
    const float half = thickness / 2;
    const Box inner = box.grown(-half);
    for (int along = 0; along < 3; ++along) {
        Vec3 half_size{half, half, half};
        half_size[along] = box.size()[along] / 2;
        const int first = (along + 1) % 3;
        const int second = (along + 2) % 3;
        for (int edge = 0; edge < 4; ++edge) {
            Vec3 centre = box.centre();
            centre[first] = (edge % 2 == 0 ? inner.low : inner.high)[first];
            centre[second] = (edge / 2 == 0 ? inner.low : inner.high)[second];
            shapes.push_back(block({centre}, half_size, half * 0.15F, paint));
        }
    }
}

void add_quad(std::vector<std::uint32_t>& indices, int first, int second, int third, int fourth) {
    for (const int index : {first, second, third, first, third, fourth}) {
        indices.push_back(static_cast<std::uint32_t>(index));
    }
}

// A globe whose eight octants each have their own vertices, so that they can be pulled apart.
void add_shape_mesh(int segments, std::vector<ShapeVertex>& vertices, std::vector<std::uint32_t>& indices) {
    const int per_quarter = segments + 1;
    const int columns = 4 * per_quarter;
    const int rows = 2 * per_quarter;
    const auto first = static_cast<int>(vertices.size());
    const auto angle_at = [&](int index) {
        const int steps = index - index / per_quarter;
        return static_cast<float>(steps) * pi / 2 / static_cast<float>(segments);
    };
    const auto vertex_at = [&](int column, int row) { return first + row * columns + column % columns; };
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const int quarter = column / per_quarter;
            const Vec3 corner{quarter % 3 == 0 ? 1.0F : -1.0F, quarter < 2 ? 1.0F : -1.0F,
                              row < per_quarter ? -1.0F : 1.0F};
            // Pull a plain box's corners in, so that it has about the bulk of the rounded one.
            const Vec3 normal = segments == 0
                                    ? corner * 0.8F
                                    : Axes{}.turned(angle_at(column)).pitched(angle_at(row) - pi / 2).forward;
            vertices.push_back({corner, normal});
            if (row > 0) {
                add_quad(indices, vertex_at(column, row - 1), vertex_at(column + 1, row - 1),
                         vertex_at(column + 1, row), vertex_at(column, row));
            }
        }
    }
    const auto pole = [&](int quarter, int row) { return vertex_at(quarter * per_quarter, row); };
    add_quad(indices, pole(3, 0), pole(2, 0), pole(1, 0), pole(0, 0));
    add_quad(indices, pole(0, rows - 1), pole(1, rows - 1), pole(2, rows - 1), pole(3, rows - 1));
}

}  // namespace breakwater::render
