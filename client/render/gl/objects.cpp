#include "client/render/gl/objects.h"

#include <numeric>

namespace breakwater::render {
namespace {

const void* buffer_offset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes);
}

void describe_attributes(const Object& buffer, std::initializer_list<Attribute> attributes, GLuint location,
                         GLuint divisor) {
    const auto add_size = [](int sum, Attribute each) {
        return sum + each.count * (each.type == GL_FLOAT ? 4 : 1);
    };
    const int stride = std::accumulate(attributes.begin(), attributes.end(), 0, add_size);
    glBindBuffer(GL_ARRAY_BUFFER, buffer.name());
    int offset = 0;
    for (const Attribute attribute : attributes) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, attribute.count, attribute.type, attribute.type != GL_FLOAT, stride,
                              buffer_offset(offset));
        glVertexAttribDivisor(location++, divisor);
        offset = add_size(offset, attribute);
    }
}

void add_to_tally(DrawCounts& tally, std::size_t triangles) {
    ++tally.draw_calls;
    tally.triangles += static_cast<int>(triangles);
}

}  // namespace

Texture::Texture(TextureUnit unit, const TextureFormat& format, const void* texels) : unit_(unit), format_(format) {
    bind();
    const GLenum target = format.target;
    const GLint stored = format.is_depth ? GL_DEPTH_COMPONENT24 : GL_RGBA8;
    const GLenum layout = format.is_depth ? GL_DEPTH_COMPONENT : GL_RGBA;
    const GLenum type = format.is_depth ? GL_UNSIGNED_INT : GL_UNSIGNED_BYTE;
    if (target == GL_TEXTURE_2D) {
        glTexImage2D(target, 0, stored, format.width, format.height, 0, layout, type, texels);
    } else {
        glTexImage3D(target, 0, stored, format.width, format.height, format.layers, 0, layout, type, texels);
    }
    const GLint filter = unit == TextureUnit::scene_depth ? GL_NEAREST : GL_LINEAR;
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, format.tiles ? GL_LINEAR_MIPMAP_LINEAR : filter);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R}) {
        glTexParameteri(target, axis, format.tiles ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    }
}

void Texture::bind() const {
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit_));
    glBindTexture(format_.target, name());
}

void Framebuffer::attach(const Texture& texture, int layer) const {
    bind();
    const GLenum point = texture.format().is_depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0;
    if (texture.format().target == GL_TEXTURE_2D) {
        glFramebufferTexture2D(GL_FRAMEBUFFER, point, GL_TEXTURE_2D, texture.name(), 0);
    } else {
        glFramebufferTextureLayer(GL_FRAMEBUFFER, point, texture.name(), 0, layer);
    }
}

void Framebuffer::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, object_.name());
    glViewport(0, 0, width_, height_);
}

void Framebuffer::copy_to(const Framebuffer& other, GLbitfield what) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, object_.name());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, other.object_.name());
    glBlitFramebuffer(0, 0, width_, height_, 0, 0, width_, height_, what, GL_NEAREST);
}

Mesh::Mesh(std::initializer_list<Attribute> vertex, std::initializer_list<Attribute> instance) {
    glBindVertexArray(array_.name());
    describe_attributes(vertices_, vertex, 0, 0);
    describe_attributes(instances_, instance, static_cast<GLuint>(vertex.size()), 1);
}

void Mesh::fill(const Object& buffer, GLenum target, std::span<const std::byte> bytes) const {
    glBindVertexArray(array_.name());
    glBindBuffer(target, buffer.name());
    glBufferData(target, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), GL_DYNAMIC_DRAW);
}

void Mesh::draw(DrawCounts& tally, std::size_t index_count, std::size_t first_index, std::size_t instances) const {
    if (index_count > 0 && instances > 0) {
        glBindVertexArray(array_.name());
        glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(index_count), GL_UNSIGNED_INT,
                                offset_of(first_index), static_cast<GLsizei>(instances));
        add_to_tally(tally, index_count / 3 * instances);
    }
}

void Mesh::draw_ranges(DrawCounts& tally, std::span<const GLsizei> index_counts,
                       std::span<const void* const> offsets) const {
    if (!index_counts.empty()) {
        glBindVertexArray(array_.name());
        draw_index_runs(index_counts, offsets);
        add_to_tally(tally, std::accumulate(index_counts.begin(), index_counts.end(), 0) / 3);
    }
}

void Mesh::draw_quads(DrawCounts& tally, std::size_t instances) const {
    if (instances > 0) {
        glBindVertexArray(array_.name());
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(instances));
        add_to_tally(tally, 2 * instances);
    }
}

void Mesh::draw_screen(DrawCounts& tally) const {
    glBindVertexArray(array_.name());
    glDrawArrays(GL_TRIANGLES, 0, 3);
    add_to_tally(tally, 1);
}

const void* Mesh::offset_of(std::size_t index) {
    return buffer_offset(index * sizeof(std::uint32_t));
}

}  // namespace breakwater::render
