#include "client/render/gl/api.h"

#include <algorithm>
#include <array>
#include <string_view>

#ifdef __EMSCRIPTEN__
#include <emscripten/html5_webgl.h>
#endif

namespace breakwater::render {
namespace {

bool names_software(GLenum property) {
    const std::string_view name = reinterpret_cast<const char*>(glGetString(property));
    constexpr std::array known{"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"};
    return std::ranges::any_of(known,
                               [name](const char* word) { return name.find(word) != std::string_view::npos; });
}

}  // namespace

#ifdef __EMSCRIPTEN__

namespace {

bool enable_extension(const char* name) {
    return emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(), name);
}

}  // namespace

GlslDialect context_dialect() {
    return GlslDialect::web;
}

bool is_software_renderer() {
    // Chromium names the driver only through this extension.
    constexpr GLenum unmasked_renderer = 0x9246;
    return names_software(enable_extension("WEBGL_debug_renderer_info") ? unmasked_renderer : GL_RENDERER);
}

bool has_anisotropic_filter() {
    return enable_extension("EXT_texture_filter_anisotropic");
}

void set_depth_range(float nearest, float farthest) {
    glDepthRangef(nearest, farthest);
}

void enable_clip_plane(bool /*enabled*/) {}

void draw_index_runs(std::span<const GLsizei> counts, std::span<const void* const> offsets) {
    for (std::size_t run = 0; run < counts.size(); ++run) {
        glDrawElements(GL_TRIANGLES, counts[run], GL_UNSIGNED_INT, offsets[run]);
    }
}

#else

GlslDialect context_dialect() {
    return GlslDialect::desktop;
}

bool is_software_renderer() {
    return names_software(GL_RENDERER);
}

bool has_anisotropic_filter() {
    return epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic");
}

void set_depth_range(float nearest, float farthest) {
    glDepthRange(nearest, farthest);
}

void enable_clip_plane(bool enabled) {
    (enabled ? glEnable : glDisable)(GL_CLIP_DISTANCE0);
}

void draw_index_runs(std::span<const GLsizei> counts, std::span<const void* const> offsets) {
    glMultiDrawElements(GL_TRIANGLES, counts.data(), GL_UNSIGNED_INT, offsets.data(),
                        static_cast<GLsizei>(offsets.size()));
}

#endif

}  // namespace breakwater::render
