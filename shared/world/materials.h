// What textures and Quake 2's bits say that a brush is made of.
#pragma once

#include <cstdint>

#include "shared/world/map_file.h"

namespace breakwater::mapfile {

enum class Substance : std::uint8_t {
    solid,
    clip,  ///< Stops players, and is not seen.
    liquid,
    portal,   ///< A teleporter's surface, which is only drawn.
    mist,     ///< Only drawn.
    origin,   ///< Marks its entity's origin.
    nothing,  ///< A note to a compiler or a bot.
};

enum class Look : std::uint8_t { plain, sky, unseen };

/// Whether the census counts the brush as liquid, as it does a teleporter's surface.
bool is_liquid(const MapFile& map, const MapBrush& brush);

LiquidKind liquid_kind_of(const MapFile& map, const MapBrush& brush);
Substance substance_of(const MapFile& map, const MapBrush& brush);
Substance substance_of(const MapFile& map, const Patch& patch);
bool is_ladder(const MapFile& map, const MapBrush& brush);
bool is_slick(const MapFile& map, const MapFace& face);

/// The way that Quake 2's bits make a brush flow or convey, of length 1, or zero.
Vec3 flow_of(const MapFile& map, const MapBrush& brush);

Look look_of(const MapFile& map, const MapFace& face);

}  // namespace breakwater::mapfile
