// From a camera, or the sun, to the matrices that the GPU draws with.
#pragma once

#include <array>

#include "client/render/frame.h"
#include "shared/math/box.h"

namespace breakwater::render {

/// Column by column.
using Matrix = std::array<float, 16>;

constexpr float far_plane = 9000;

struct Viewpoint {
    Camera camera;
    float near_plane = 0.1F;

    [[nodiscard]] Matrix view_projection() const;

    /// The view and projection for the world as reflected in a horizontal mirror at `height`.
    [[nodiscard]] Matrix mirrored_view_projection(float height) const;

    /// From a point of the screen, -1 to 1 each way, to the direction of its ray.
    [[nodiscard]] Matrix screen_to_direction(bool mirrored) const;

    /// The point of the world that is at (x, y) on the screen, and `depth` along the view.
    [[nodiscard]] Vec3 point_at(float x, float y, float depth) const;
};

/// Looks along the sunlight at a square of `width` around `centre`. It moves by whole texels, so shadows hold
/// still.
Matrix sun_view_projection(Vec3 sun_direction, Vec3 centre, float width, int texels);

/// Maps a view's -1 to 1 onto a texture's 0 to 1.
Matrix to_texture_space(const Matrix& view_projection);

/// The four side planes of a view. Its tests may accept something out of sight, but never reject something in
/// sight.
class Frustum {
public:
    explicit Frustum(const Matrix& view_projection);

    [[nodiscard]] bool sees(const Box& box) const;
    [[nodiscard]] bool sees(Vec3 centre, float radius) const;

private:
    struct FrustumPlane {
        Vec3 inward;
        float offset = 0;
    };
    std::array<FrustumPlane, 4> sides_;
};

/// 0 for a point inside the box.
inline float distance_to(const Box& box, Vec3 point) {
    return length(point - box.nearest_to(point));
}

}  // namespace breakwater::render
