#pragma once

#include "client/render/frame.h"
#include "client/render/gl/objects.h"

namespace breakwater::render {

/// All of the game's textures, which shaders paint at start-up. They stay bound to their units.
class BakedTextures {
public:
    explicit BakedTextures(Quality quality);

private:
    Texture patterns_;
    Texture ripples_;
    Texture clouds_;
};

}  // namespace breakwater::render
