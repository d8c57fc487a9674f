// Screenshots. The browser build leaves this file out, as a browser makes its own.
#include <stb_image_write.h>

#include <vector>

#include "client/render/gl/api.h"
#include "client/render/renderer.h"

namespace breakwater {

std::string capture_png(int width, int height) {
    const int row_bytes = width * 3;
    std::vector<std::uint8_t> pixels(static_cast<std::size_t>(row_bytes) * height);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, pixels.data());

    std::string png;
    const auto append = [](void* to, void* bytes, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), size);
    };
    // OpenGL's rows run upward.
    stbi_flip_vertically_on_write(1);
    stbi_write_png_to_func(append, &png, width, height, 3, pixels.data(), row_bytes);
    return png;
}

}  // namespace breakwater
