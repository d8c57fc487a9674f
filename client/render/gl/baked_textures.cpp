#include "client/render/gl/baked_textures.h"

#include "client/render/gl/program.h"
#include "client/render/scene/budget.h"
#include "client/render/scene/materials.h"

namespace breakwater::render {
namespace {

TextureFormat tiling(int texels, GLenum target = GL_TEXTURE_2D, std::size_t layers = 1) {
    return {.target = target, .width = texels, .height = texels, .layers = static_cast<int>(layers), .tiles = true};
}

/// Paints each layer with `shader`, after `prepare(program, layer)`.
template <class Prepare>
Texture bake(TextureUnit unit, const TextureFormat& format, Shader shader, Quality quality, Prepare prepare) {
    Texture texture(unit, format);
    const Program program(shader, quality);
    const Framebuffer target(format.width, format.height);
    const Mesh screen;
    DrawCounts tally;
    for (int layer = 0; layer < format.layers; ++layer) {
        target.attach(texture, layer);
        prepare(program, layer);
        screen.draw_screen(tally);
    }
    texture.bind();
    glGenerateMipmap(format.target);
    if (quality == Quality::low) {
        glTexParameteri(format.target, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    }
    // Mesa's software anisotropic filter does unbounded work, and can take minutes over one frame of the horizon.
    if (!is_software_renderer() && has_anisotropic_filter()) {
        glTexParameterf(format.target, GL_TEXTURE_MAX_ANISOTROPY_EXT, budget_of(quality).anisotropy);
    }
    return texture;
}

}  // namespace

std::array<Texture, 3> bake_textures(Quality quality) {
    const auto set_pattern = [](const Program& program, int layer) {
        program.set("blocks", patterns()[layer].blocks);
        program.set("grain", patterns()[layer].grain);
        program.set("extras", patterns()[layer].extras);
    };
    const TextureFormat layers = tiling(budget_of(quality).pattern_texels, GL_TEXTURE_2D_ARRAY, patterns().size());
    return {bake(TextureUnit::patterns, layers, Shader::bake_pattern, quality, set_pattern),
            bake(TextureUnit::ripples, tiling(256), Shader::bake_ripples, quality, [](const Program&, int) {}),
            bake(TextureUnit::clouds, tiling(512), Shader::bake_clouds, quality, [](const Program&, int) {})};
}

}  // namespace breakwater::render
