// The offscreen targets that a frame draws into before it reaches the window.
#pragma once

#include "client/render/gl/objects.h"
#include "client/render/scene/budget.h"

namespace breakwater::render {

/// A texture, and the framebuffer that draws into it.
struct TextureTarget {
    TextureTarget(TextureUnit unit, const TextureFormat& format);

    Texture texture;
    Framebuffer framebuffer;
};

/// A depth texture that compares as it is read.
struct ShadowTarget : TextureTarget {
    ShadowTarget(TextureUnit unit, int texels);
};

/// The targets whose size follows the window's.
struct ScreenTargets {
    ScreenTargets(int picture_width, int picture_height, const Budget& budget);

    int width;
    int height;
    Framebuffer scene;
    Object scene_colour{glGenRenderbuffers, glDeleteRenderbuffers};
    Object scene_depth{glGenRenderbuffers, glDeleteRenderbuffers};
    TextureTarget copy;  ///< A copy of the scene, for the passes that read it.
    Texture copied_depth;
    TextureTarget mirror;
    Object mirror_depth{glGenRenderbuffers, glDeleteRenderbuffers};
};

}  // namespace breakwater::render
