#include "tests/client/render/support/offscreen.h"

#include <SDL_video.h>
#include <epoxy/gl.h>

#include <cstdint>

namespace breakwater::testing {

Offscreen::Offscreen(int width, int height) : width_(width), height_(height) {
    // The driver stays loaded to the end. Unloading it would orphan its globals, which a leak check then reports.
    static const bool has_driver = SDL_VideoInit("offscreen") == 0 && SDL_GL_LoadLibrary(nullptr) == 0;
    if (has_driver) {
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
        SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
        window_ = SDL_CreateWindow("", 0, 0, width, height, SDL_WINDOW_OPENGL);
    }
    context_ = window_ != nullptr ? SDL_GL_CreateContext(window_) : nullptr;
    if (context_ == nullptr) {
        failure_ = std::string("no offscreen OpenGL 3.3: ") + SDL_GetError();
    }
}

Offscreen::~Offscreen() {
    SDL_GL_DeleteContext(context_);
    SDL_DestroyWindow(window_);
}

unsigned Offscreen::finish() {
    glFinish();
    return glGetError();
}

std::array<int, 3> Offscreen::colour_at(float x, float y) const {
    constexpr int side = 4;
    std::array<std::array<std::uint8_t, 4>, side * side> pixels{};
    const auto place = [](float share, int size) {
        return static_cast<int>(share * static_cast<float>(size - side));
    };
    glReadPixels(place(x, width_), place(1 - y, height_), side, side, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    std::array<int, 3> mean{};
    for (std::size_t channel = 0; channel < mean.size(); ++channel) {
        for (const auto& pixel : pixels) {
            mean.at(channel) += pixel.at(channel);
        }
        mean.at(channel) /= side * side;
    }
    return mean;
}

}  // namespace breakwater::testing
