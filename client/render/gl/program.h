#pragma once

#include <array>

#include "client/render/gl/objects.h"
#include "client/render/gl/shader_sources.h"
#include "client/render/scene/viewpoint.h"

namespace breakwater::render {

/// A linked pair of the embedded shaders.
class Program {
public:
    /// Throws std::runtime_error with the driver's log.
    Program(Shader shader, Quality quality);

    void use() const { glUseProgram(object_.name()); }

    // Each of these sets a uniform of the program in use.
    void set(const char* name, float value) const { glUniform1f(location(name), value); }
    void set(const char* name, Vec3 value) const { glUniform3f(location(name), value.x, value.y, value.z); }
    void set(const char* name, const std::array<float, 4>& value) const {
        glUniform4fv(location(name), 1, value.data());
    }
    void set(const char* name, const Matrix& value) const {
        glUniformMatrix4fv(location(name), 1, GL_FALSE, value.data());
    }

private:
    [[nodiscard]] GLint location(const char* name) const { return glGetUniformLocation(object_.name(), name); }

    Object object_{[](GLsizei, GLuint* name) { *name = glCreateProgram(); },
                   [](GLsizei, const GLuint* name) { glDeleteProgram(*name); }};
};

}  // namespace breakwater::render
