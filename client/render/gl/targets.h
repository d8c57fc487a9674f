// The pictures that a frame draws on its way to the window.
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

/// Those that follow the window's size.
struct ScreenTargets {
    ScreenTargets(int picture_width, int picture_height, const Budget& budget);

    int width;
    int height;
    Framebuffer scene;
    Object scene_colour{ObjectKind::renderbuffer};
    Object scene_depth{ObjectKind::renderbuffer};
    TextureTarget copy;  ///< Of the scene, for the passes that read it.
    Texture copied_depth;
    TextureTarget mirror;
    Object mirror_depth{ObjectKind::renderbuffer};
};

}  // namespace breakwater::render
