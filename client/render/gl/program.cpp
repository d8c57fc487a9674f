#include "client/render/gl/program.h"

#include <map>
#include <stdexcept>
#include <string>

namespace breakwater::render {
namespace {

/// In the order of Unit.
constexpr std::array sampler_names{"patterns",    "ripples",      "clouds",       "light_volume",
                                   "wide_shadow", "close_shadow", "scene_colour", "scene_depth",
                                   "mirror",      "wakes",        "waves"};

std::string shader_text(std::string_view name) {
    static const std::map<std::string_view, std::string_view> files{
#include "shader_table.inc"
    };
    return "#line 1\n" + std::string(files.at(name));
}

/// Returns the compiler's log.
std::string attach_shader(GLuint program, GLenum stage, const std::string& defines,
                          std::initializer_list<std::string_view> files) {
    std::string text = "#version 330 core\n" + defines + shader_text("globals.glsl");
    for (const std::string_view file : files) {
        text += shader_text(file);
    }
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

Program::Program(std::string_view vertex, std::initializer_list<std::string_view> fragment, Quality quality,
                 std::string_view flag) {
    const GLuint program = object_.name();
    const std::string defines =
        "#define QUALITY " + std::to_string(static_cast<int>(quality)) + "\n#define " + std::string(flag) + "\n";
    std::string log = attach_shader(program, GL_VERTEX_SHADER, "#define VERTEX\n", {vertex});
    log += attach_shader(program, GL_FRAGMENT_SHADER, defines, fragment);
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        std::array<char, 1024> link_log{};
        glGetProgramInfoLog(program, link_log.size(), nullptr, link_log.data());
        throw std::runtime_error("the graphics driver cannot compile " + std::string(vertex) + " with " +
                                 std::string(*std::rbegin(fragment)) + ": " + log + link_log.data());
    }
    use();
    for (std::size_t unit = 0; unit < sampler_names.size(); ++unit) {
        glUniform1i(location(sampler_names.at(unit)), static_cast<GLint>(unit));
    }
}

}  // namespace breakwater::render
