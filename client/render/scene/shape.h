// Every body and prop is built from rounded boxes, so that all of them are instances of one mesh.
#pragma once

#include <vector>

#include "client/render/scene/axes.h"
#include "client/render/scene/colour.h"
#include "shared/math/box.h"

namespace breakwater::render {

struct Paint {
    Colour colour;
    float gloss = 0.3F;
    float glow = 0;  ///< At 1 the shape ignores lighting.
};

/// As shape.vert reads it.
struct Shape {
    Vec3 centre;
    float rounding = 0;  ///< The edges' radius: no more than any half size.
    Vec3 half_size;
    float taper = 1;  ///< The bottom's width over the top's.
    Vec3 x_axis;
    float gloss = 0;
    Vec3 z_axis;
    float glow = 0;
    Colour colour;
    float panels = 0;  ///< 1 paints the ball's panels on the shape.
};

using Shapes = std::vector<Shape>;

Shape block(const Axes& axes, Vec3 half_size, float rounding, Paint paint, float taper = 1);
Shape ball(Vec3 centre, float radius, Paint paint);

/// A capsule, whose radius at `to` is `taper` times that at `from`.
Shape rod(Vec3 from, Vec3 to, float radius, Paint paint, float taper = 1);

/// Adds a square beam inside each of a box's twelve edges.
void add_edges(Shapes& shapes, const Box& box, float thickness, Paint paint);

struct ShapeVertex {
    Vec3 corner;  ///< Each component is -1 or 1.
    Vec3 normal;
};

/// Appends the triangles of a rounded box with `segments` to each quarter circle, or of a plain box for 0.
void add_shape_mesh(int segments, std::vector<ShapeVertex>& vertices, std::vector<std::uint32_t>& indices);

/// Appends the two triangles of a quadrilateral.
void add_quad(std::vector<std::uint32_t>& indices, int first, int second, int third, int fourth);

}  // namespace breakwater::render
