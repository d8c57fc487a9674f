// The GLSL of each program, put together from the files of shaders/. Nothing here calls OpenGL.
#pragma once

#include <cstdint>
#include <string>

#include "client/render/frame.h"

namespace breakwater::render {

enum class Shader : std::uint8_t {
    bake_pattern,
    bake_ripples,
    bake_clouds,
    world,
    world_depth,
    shape,
    shape_depth,
    ghost,
    sky,
    water_above,
    water_below,
    submerged,
    sprite,
    wake,
    present,
};
constexpr int shader_count = static_cast<int>(Shader::present) + 1;

/// GLSL 3.30 for OpenGL, or GLSL ES 3.00 for WebGL 2. Every shader is written to be both.
enum class GlslDialect : std::uint8_t { desktop, web };

struct ShaderSources {
    std::string name;  ///< Such as "world.vert with depth.frag".
    std::string vertex;
    std::string fragment;
};

/// Both stages start with globals.glsl. The fragment stage sees QUALITY as 0, 1 or 2.
ShaderSources sources_of(Shader shader, Quality quality, GlslDialect dialect);

}  // namespace breakwater::render
