#pragma once

#include "client/render/frame.h"

namespace breakwater::render {

/// What a quality setting spends.
struct Budget {
    int samples = 0;  ///< Of multisampling.
    int pattern_texels = 0;
    float anisotropy = 1;
    int wide_shadow_texels = 0;
    int close_shadow_texels = 0;    ///< With 0, only the level casts shadows.
    int mirror_divisor = 1;         ///< The reflection is this much smaller than the picture, each way.
    float mirrored_body_range = 0;  ///< In metres.
    int wake_texels = 0;
    float water_detail = 0;  ///< See WaterSheet::build_mesh().
    float shape_detail = 1;  ///< Scales the size on screen by which a shape's mesh is chosen.
};

constexpr Budget budget_of(Quality quality) {
    switch (quality) {
        case Quality::low:
            return {0, 256, 1, 2048, 0, 3, 14, 384, 28, 0.6F};
        case Quality::medium:
            return {0, 512, 1, 2048, 2048, 2, 50, 768, 64, 1};
        case Quality::high:
            break;
    }
    return {4, 512, 8, 4096, 4096, 1, 150, 1024, 128, 1.6F};
}

}  // namespace breakwater::render
