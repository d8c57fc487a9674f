// Draws rings from above into the wake map, which the water reads. Wake in scene/sprite.h describes an instance.
layout(location = 0) in vec3 centre_and_radius;
layout(location = 1) in vec2 wake_strength;

out vec2 across;
flat out vec3 ring;  // Its radius, its steepness and its foam.

void main() {
    across = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    ring = vec3(centre_and_radius.z, wake_strength);
    vec2 point = centre_and_radius.xy + across * centre_and_radius.z;
    gl_Position = vec4((point - wake_origin) * wake_scale * 2.0 - 1.0, 0.0, 1.0);
}
