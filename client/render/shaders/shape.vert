// Stretches one mesh into any rounded box, capsule or ball. Shape in scene/shape.h describes an instance.
layout(location = 0) in vec3 corner;
layout(location = 1) in vec3 corner_normal;
layout(location = 2) in vec4 centre_and_rounding;
layout(location = 3) in vec4 half_size_and_taper;
layout(location = 4) in vec4 x_axis_and_gloss;
layout(location = 5) in vec4 z_axis_and_glow;
layout(location = 6) in vec4 shape_colour;
layout(location = 7) in float panels;

out vec3 position;
out vec3 smooth_normal;
out vec3 on_ball;  // The direction from the shape's centre in its own axes, or 0 for a shape with no panels.
flat out vec3 albedo;
flat out vec2 finish;  // Gloss and glow.

void main() {
    float rounding = centre_and_rounding.w;
    vec3 local = corner * (half_size_and_taper.xyz - rounding) + corner_normal * rounding;
    local.xy *= mix(half_size_and_taper.w, 1.0, local.z / half_size_and_taper.z * 0.5 + 0.5);
    mat3 axes = mat3(x_axis_and_gloss.xyz, cross(z_axis_and_glow.xyz, x_axis_and_gloss.xyz), z_axis_and_glow.xyz);
    position = centre_and_rounding.xyz + axes * local;
    smooth_normal = axes * corner_normal;
    on_ball = corner_normal * panels;
    albedo = to_linear(shape_colour.rgb);
    finish = vec2(x_axis_and_gloss.w, z_axis_and_glow.w);
    place(position);
}
