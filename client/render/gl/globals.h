#pragma once

#include "client/render/scene/viewpoint.h"
#include "shared/world/sky.h"

namespace breakwater::render {

constexpr std::array<float, 4> no_clipping{0, 0, 0, 1};

/// The uniform block of globals.glsl, in its std140 layout.
struct Globals {
    Matrix view_projection{};
    Matrix wide_shadow_matrix{};
    Matrix close_shadow_matrix{};
    std::array<float, 4> clip_plane = no_clipping;
    Vec3 eye;
    float time = 0;
    Vec3 camera_right;
    float near_plane = 0;
    Vec3 camera_up;
    float far_plane = render::far_plane;
    Vec3 sun_direction = Sky{}.sun_direction;
    float volume_cell = 1;
    Vec3 volume_origin;
    float wide_shadow_texel = 0;
    Vec3 volume_scale;
    float close_shadow_texel = 0;
    Vec3 sun_colour;
    float cloud_cover = 0;
    Vec3 zenith_colour;
    float haze_range = 1;
    Vec3 horizon_colour;
    float horizon_padding = 0;
    Vec3 shade_colour;
    float shade_padding = 0;
    std::array<float, 2> pixel_size{};
    std::array<float, 2> wake_origin{};
    float wake_scale = 1;
    Vec3 padding;
};

}  // namespace breakwater::render
