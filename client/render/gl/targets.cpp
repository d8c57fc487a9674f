#include "client/render/gl/targets.h"

#include <algorithm>

namespace breakwater::render {
namespace {

/// Attaches to the framebuffer that is bound.
void attach_renderbuffer(const Object& buffer, GLenum point, int samples, const TextureFormat& size) {
    const GLenum stored = point == GL_DEPTH_ATTACHMENT ? GL_DEPTH_COMPONENT24 : GL_RGBA8;
    glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, stored, size.width, size.height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, point, GL_RENDERBUFFER, buffer.name());
}

}  // namespace

TextureTarget::TextureTarget(TextureUnit unit, const TextureFormat& format)
    : texture(unit, format), framebuffer(format.width, format.height) {
    framebuffer.attach(texture);
}

ShadowTarget::ShadowTarget(TextureUnit unit, int texels)
    : TextureTarget(unit, {.is_depth = true, .width = texels, .height = texels}) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    const GLenum no_colour = GL_NONE;
    glDrawBuffers(1, &no_colour);
    glReadBuffer(GL_NONE);
}

ScreenTargets::ScreenTargets(int picture_width, int picture_height, const Budget& budget)
    : width(picture_width),
      height(picture_height),
      scene(width, height),
      copy(TextureUnit::scene_colour, {.width = width, .height = height}),
      copied_depth(TextureUnit::scene_depth, {.is_depth = true, .width = width, .height = height}),
      mirror(TextureUnit::mirror, {.width = std::max(width / budget.mirror_divisor, 1),
                                   .height = std::max(height / budget.mirror_divisor, 1)}) {
    attach_renderbuffer(mirror_depth, GL_DEPTH_ATTACHMENT, 0, mirror.texture.format());
    copy.framebuffer.attach(copied_depth);
    scene.bind();
    attach_renderbuffer(scene_colour, GL_COLOR_ATTACHMENT0, budget.samples, copy.texture.format());
    attach_renderbuffer(scene_depth, GL_DEPTH_ATTACHMENT, budget.samples, copy.texture.format());
}

}  // namespace breakwater::render
