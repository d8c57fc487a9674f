#pragma once

#include <array>

#include "client/render/frame.h"
#include "client/render/gl/objects.h"

namespace breakwater::render {

/// All of the game's textures, which shaders paint at start-up. They stay bound to their units.
std::array<Texture, 3> bake_textures(Quality quality);

}  // namespace breakwater::render
