#pragma once

#include <algorithm>
#include <cmath>

#include "shared/math/vec3.h"

namespace breakwater {

/// Where a point of the world falls on the picture.
struct Projection {
    /// From 0 at the picture's left to 1 at its right, and from 0 at its top to 1 at its bottom. A point that is
    /// out of the picture, even one behind the camera, falls outside that range, on the side to turn to.
    float x = 0;
    float y = 0;
    float distance = 0;  ///< From the camera, in metres.
    /// The share of the picture's height that a metre covers there. 0 behind the camera.
    float height_of_metre = 0;
    bool is_in_picture = false;  ///< True even if a wall hides the point.
};

struct Camera {
    Vec3 position;
    Vec3 forward{1, 0, 0};
    Vec3 right{0, -1, 0};
    Vec3 up{0, 0, 1};
    float tan_half_height = 1;  ///< The tangent of half the vertical field of view.
    float aspect = 1;           ///< The picture's width over its height.
    /// Slides the picture down by this share of its half height, so that a level camera looks down on things.
    float lens_drop = 0;
    bool under_water = false;

    [[nodiscard]] Projection project(Vec3 point) const {
        constexpr float least_depth = 0.01F;
        const Vec3 offset = point - position;
        const float depth = dot(offset, forward);
        const float half_height = std::max(depth, least_depth) * tan_half_height;
        const float across = dot(offset, right) / (half_height * aspect);
        const float upward = dot(offset, up) / half_height + lens_drop;
        const bool is_within = std::abs(across) <= 1 && std::abs(upward) <= 1;
        if (depth < least_depth) {
            // A point straight behind is nearer to no side, so put it below the picture.
            return {0.5F + across / 2, is_within ? 2 : 0.5F - upward / 2, length(offset)};
        }
        return {0.5F + across / 2, 0.5F - upward / 2, length(offset), 0.5F / half_height, is_within};
    }
};

}  // namespace breakwater
