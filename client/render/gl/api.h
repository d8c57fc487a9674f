// The renderer runs on OpenGL 3.3 and on WebGL 2. This file holds everything that differs between the two.
#pragma once

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
// The extensions' header must be included after the core's.
#include <GLES2/gl2ext.h>
#else
#include <epoxy/gl.h>
#endif

#include <span>

#include "client/render/gl/shader_sources.h"

namespace breakwater::render {

/// The GLSL that this build's contexts take.
GlslDialect context_dialect();

/// Whether the current context draws with the CPU.
bool is_software_renderer();

bool has_anisotropic_filter();

void set_depth_range(float nearest, float farthest);

/// Turns clipping by the shaders' `clip_plane` on or off. WebGL has no such switch, so its shaders always clip.
void enable_clip_plane(bool enabled);

/// Draws runs of the bound 32-bit indices as triangles.
void draw_index_runs(std::span<const GLsizei> counts, std::span<const void* const> offsets);

}  // namespace breakwater::render
