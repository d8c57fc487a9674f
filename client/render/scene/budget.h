#pragma once

#include <array>

#include "client/render/frame.h"

namespace breakwater::render {

/// What a quality setting spends. The defaults are those of medium.
struct Budget {
    int samples = 0;  ///< Multisampling's samples per pixel.
    int pattern_texels = 512;
    float anisotropy = 1;
    int wide_shadow_texels = 2048;
    int close_shadow_texels = 2048;  ///< With 0, only the level casts shadows.
    int mirror_divisor = 2;          ///< The reflection's width and height are the picture's divided by this.
    float mirrored_body_range = 50;  ///< In metres.
    int wake_texels = 768;
    float water_detail = 64;  ///< How many cells from the eye the water's mesh keeps its full resolution.
    float shape_detail = 1;   ///< Scales the size on screen by which a shape's mesh is chosen.
    float detail_range = 35;  ///< In metres. Figures further off leave out their small parts.
};

constexpr Budget low_budget{.pattern_texels = 256,
                            .close_shadow_texels = 0,
                            .mirror_divisor = 3,
                            .mirrored_body_range = 14,
                            .wake_texels = 384,
                            .water_detail = 28,
                            .shape_detail = 0.6F,
                            .detail_range = 14};

constexpr Budget high_budget{.samples = 4,
                             .anisotropy = 8,
                             .wide_shadow_texels = 4096,
                             .close_shadow_texels = 4096,
                             .mirror_divisor = 1,
                             .mirrored_body_range = 150,
                             .wake_texels = 1024,
                             .water_detail = 128,
                             .shape_detail = 2,
                             .detail_range = 70};

constexpr Budget budget_of(Quality quality) {
    return std::array{low_budget, Budget{}, high_budget}.at(static_cast<std::size_t>(quality));
}

}  // namespace breakwater::render
