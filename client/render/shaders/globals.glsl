#ifdef GL_ES
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler3D;
precision highp sampler2DArray;
precision highp sampler2DShadow;
#endif

// What every shader knows about the picture being drawn. It mirrors Globals in gl/globals.h.
layout(std140) uniform Globals {
    mat4 view_projection;
    mat4 wide_shadow_matrix;
    mat4 close_shadow_matrix;
    vec4 clip_plane;
    vec3 eye;
    float time;  // Wraps at 1,000 s, so a scrolling speed must be a multiple of 0.001 to wrap without a jump.
    vec3 camera_right;
    float near_plane;
    vec3 camera_up;
    float far_plane;
    vec3 sun_direction;
    float volume_cell;
    vec3 volume_origin;
    float wide_shadow_texel;
    vec3 volume_scale;
    float close_shadow_texel;
    vec3 sun_colour;
    float cloud_cover;
    vec3 zenith_colour;
    float haze_range;
    vec3 horizon_colour;
    vec3 shade_colour;
    vec2 pixel_size;
    vec2 wake_origin;
    float wake_scale;
};

// Targets and vertex colours hold the square root of linear light, which is close to sRGB and much cheaper.
vec3 to_linear(vec3 stored) {
    return stored * stored;
}

vec3 to_stored(vec3 light) {
    // A soft shoulder keeps the hue of what is brighter than white.
    float excess = max(max(light.r, max(light.g, light.b)) - 0.8, 0.0);
    return sqrt(light / (1.0 + excess * 0.85));
}

float saturate(float value) {
    return clamp(value, 0.0, 1.0);
}

#ifdef VERTEX
void place(vec3 point) {
    gl_Position = view_projection * vec4(point, 1.0);
#ifndef GL_ES
    gl_ClipDistance[0] = dot(clip_plane, vec4(point, 1.0));
#endif
}
#else
// WebGL has no clip distance, so a fragment shader that draws into the mirror must end by calling this.
void clip(vec3 point) {
#ifdef GL_ES
    if (dot(clip_plane, vec4(point, 1.0)) < 0.0) {
        discard;
    }
#endif
}
#endif
