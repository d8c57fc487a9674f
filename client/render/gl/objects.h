// OpenGL's objects, each freed with its owner.
#pragma once

#include <initializer_list>
#include <span>
#include <utility>

#include "client/render/gl/api.h"

namespace breakwater::render {

class Object {
public:
    using Make = void (*)(GLsizei count, GLuint* names);
    using Free = void (*)(GLsizei count, const GLuint* names);

    Object(Make make, Free free) : free_(free) { make(1, &name_); }
    ~Object() { free_(1, &name_); }
    Object(Object&& other) noexcept : free_(other.free_), name_(std::exchange(other.name_, 0)) {}
    Object& operator=(Object&&) = delete;

    [[nodiscard]] GLuint name() const { return name_; }

private:
    Free free_;
    GLuint name_ = 0;
};

/// Each sampler has a texture unit of its own, in every program, so a texture is bound once.
enum class TextureUnit : std::uint8_t {
    patterns,
    ripples,
    clouds,
    light_volume,
    wide_shadow,
    close_shadow,
    scene_colour,
    scene_depth,
    mirror,
    wakes,
    waves
};

struct TextureFormat {
    GLenum target = GL_TEXTURE_2D;
    bool is_depth = false;  ///< If false, a texel is four bytes of colour.
    int width = 1;
    int height = 1;
    int layers = 1;
    bool tiles = false;  ///< The texture repeats, and has mipmaps.
};

class Texture {
public:
    /// Leaves the texture bound to `unit`.
    Texture(TextureUnit unit, const TextureFormat& format, const void* texels = nullptr);

    void bind() const;
    [[nodiscard]] GLuint name() const { return object_.name(); }
    [[nodiscard]] const TextureFormat& format() const { return format_; }

private:
    Object object_{glGenTextures, glDeleteTextures};
    TextureUnit unit_;
    TextureFormat format_;
};

class Framebuffer {
public:
    Framebuffer(int width, int height) : width_(width), height_(height) {}

    void attach(const Texture& texture, int layer = 0) const;

    /// Makes this the target of drawing, with a viewport that covers it.
    void bind() const;

    void copy_to(const Framebuffer& other, GLbitfield what) const;

private:
    Object object_{glGenFramebuffers, glDeleteFramebuffers};
    int width_;
    int height_;
};

/// A vertex attribute: floats, or bytes that a shader reads as 0 to 1.
struct Attribute {
    int count = 0;
    GLenum type = GL_FLOAT;
};

/// What the frame has drawn so far.
struct DrawCounts {
    int draw_calls = 0;
    int triangles = 0;
};

/// Vertices, indices and instances. A mesh without vertices is a strip of four, which its shader places.
class Mesh {
public:
    /// The attributes are packed, and numbered in order: the vertex's, then the instance's.
    explicit Mesh(std::initializer_list<Attribute> vertex = {}, std::initializer_list<Attribute> instance = {});

    template <class Vertices>
    void set(const Vertices& vertices, std::span<const std::uint32_t> indices) {
        fill(vertices_, GL_ARRAY_BUFFER, std::as_bytes(std::span(vertices)));
        fill(indices_, GL_ELEMENT_ARRAY_BUFFER, std::as_bytes(indices));
    }

    template <class Instances>
    void set_instances(const Instances& instances) {
        fill(instances_, GL_ARRAY_BUFFER, std::as_bytes(std::span(instances)));
    }

    void draw(DrawCounts& tally, std::size_t index_count, std::size_t first_index = 0,
              std::size_t instances = 1) const;
    void draw_ranges(DrawCounts& tally, std::span<const GLsizei> index_counts,
                     std::span<const void* const> offsets) const;
    void draw_quads(DrawCounts& tally, std::size_t instances) const;

    /// Draws the single full-screen triangle that screen.vert makes.
    void draw_screen(DrawCounts& tally) const;

    /// Converts a first index to the offset that draw_ranges() takes.
    static const void* offset_of(std::size_t index);

private:
    void fill(const Object& buffer, GLenum target, std::span<const std::byte> bytes) const;

    Object array_{glGenVertexArrays, glDeleteVertexArrays};
    Object vertices_{glGenBuffers, glDeleteBuffers};
    Object indices_{glGenBuffers, glDeleteBuffers};
    Object instances_{glGenBuffers, glDeleteBuffers};
};

}  // namespace breakwater::render
