#pragma once

#include <vector>

#include "client/render/scene/camera_rig.h"
#include "client/render/scene/shape.h"
#include "client/render/scene/sprite.h"

namespace breakwater::render {

/// Everything that moves in a frame, as plain lists.
struct Picture {
    Shot shot;
    Shapes shapes;
    /// Shapes past this count are the first-person viewer's body, which only casts a shadow.
    std::size_t visible_shapes = 0;
    Shapes first_person_limbs;
    Shapes ghost;  ///< Drawn see-through.
    std::vector<Sprite> sprites;
    std::vector<Wake> wakes;
    std::vector<NameTag> name_tags;  ///< The farthest first.
    Colour flash = black.faded(0);   ///< Tints the picture from its rim when the viewer is hurt.
    float time = 0;                  ///< In seconds, wrapping at 1,000 so that a float holds it finely.
    float dt = 0;
};

}  // namespace breakwater::render
