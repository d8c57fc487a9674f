#include "client/render/gl/program.h"

#include <stdexcept>
#include <string>

namespace breakwater::render {
namespace {

/// In the order of TextureUnit.
constexpr std::array sampler_names{"patterns",    "ripples",      "clouds",       "light_volume",
                                   "wide_shadow", "close_shadow", "scene_colour", "scene_depth",
                                   "mirror",      "wakes",        "waves"};

/// Returns the compiler's log.
std::string attach_shader(GLuint program, GLenum stage, const std::string& text) {
    const GLuint shader = glCreateShader(stage);
    const char* source = text.c_str();
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    std::array<char, 1024> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return log.data();
}

}  // namespace

Program::Program(Shader shader, Quality quality) {
    const GLuint program = object_.name();
    const ShaderSources sources = sources_of(shader, quality, context_dialect());
    std::string log = attach_shader(program, GL_VERTEX_SHADER, sources.vertex);
    log += attach_shader(program, GL_FRAGMENT_SHADER, sources.fragment);
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        std::array<char, 1024> link_log{};
        glGetProgramInfoLog(program, link_log.size(), nullptr, link_log.data());
        throw std::runtime_error("the graphics driver cannot compile " + sources.name + ": " + log +
                                 link_log.data());
    }
    use();
    for (std::size_t unit = 0; unit < sampler_names.size(); ++unit) {
        glUniform1i(location(sampler_names.at(unit)), static_cast<GLint>(unit));
    }
}

}  // namespace breakwater::render
