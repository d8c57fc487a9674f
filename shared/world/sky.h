#pragma once

#include "shared/math/vec3.h"

namespace breakwater {

/// A map's weather and time of day. Colours are sRGB, from 0 to 1. The defaults are a summer afternoon.
struct Sky {
    /// Toward the sun: low enough for long shadows, and on the same side as the 2D game's camera.
    Vec3 sun_direction{-0.5736F, -0.5391F, 0.6167F};
    Vec3 sun_colour{1, 0.917F, 0.787F};
    Vec3 zenith_colour{0.2F, 0.458F, 0.812F};
    Vec3 horizon_colour{0.787F, 0.894F, 0.964F};
    Vec3 shade_colour{1, 1, 1};  ///< Tints and dims the light that is not the sun's or a lamp's.
    float clouds = 0.4F;         ///< From 0 for a clear sky to 1 for an overcast one.
    float haze_range = 1500;     ///< The metres at which haze hides nearly half of a thing.

    bool operator==(const Sky&) const = default;
};

namespace mapfile {

class Source;

/// Reads the keys of worldspawn. One that is unreadable gets a warning, and keeps its default.
Sky read_sky(Source& source);

}  // namespace mapfile
}  // namespace breakwater
