#pragma once

#include <memory>
#include <string>

#include "client/render/frame.h"

namespace breakwater {

/// Draws the game. Make it, use it and destroy it on the thread whose OpenGL 3.3 core context is current. The
/// window needs no depth buffer, multisampling or sRGB.
class Renderer {
public:
    Renderer();
    ~Renderer();

    /// Fills the default framebuffer, and leaves it bound. The report lasts until the next call. The first frame at
    /// a quality compiles the shaders, and throws std::runtime_error if the driver cannot.
    const FrameReport& draw(const Frame& frame);

    /// As draw(), but the first frame of a new map shows only the sky. Baking the map's light is slow, and this
    /// lets the HUD say so first.
    const FrameReport& draw_promptly(Frame frame);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// The quality for the current context: low for a software renderer, and otherwise high.
Quality suggested_quality();

/// The bytes of a PNG file of the default framebuffer, with whatever was drawn over the game. Call it before the
/// swap.
std::string capture_png(int width, int height);

}  // namespace breakwater
