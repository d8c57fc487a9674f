// Draws each instance as a translucent disc, which may be stretched into a streak or lie flat.
layout(location = 0) in vec4 centre_and_radius;
layout(location = 1) in vec3 axis;
layout(location = 2) in vec4 sprite_colour;
layout(location = 3) in vec4 sprite_style;

out vec2 across;
flat out vec4 colour;
flat out vec3 style;  // Softness, glow (adding light instead of covering), and hollowness.

void main() {
    across = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    float radius = centre_and_radius.w;
    vec3 along;
    vec3 side;
    if (sprite_style.w > 0.5) {
        along = normalize(cross(axis, vec3(0.36, 0.8, 0.48)));
        side = cross(axis, along) * radius;
        along *= radius;
    } else {
        // Shrink a droplet near the lens, where it would look like a hailstone.
        radius = sprite_style.xyz == vec3(0.0) ? min(radius, radius * distance(eye, centre_and_radius.xyz) * 0.09)
                                               : radius;
        vec2 streak = vec2(dot(axis, camera_right), dot(axis, camera_up)) + vec2(0.0, 1e-5);
        vec2 heading = normalize(streak);
        along = (camera_right * heading.x + camera_up * heading.y) * (radius + length(streak));
        side = (camera_up * heading.x - camera_right * heading.y) * radius;
    }
    colour = sprite_colour;
    // Fade a sprite that is about to touch the lens, or it would fill the picture.
    colour.a *= saturate(distance(eye, centre_and_radius.xyz) - 0.5);
    style = sprite_style.xyz;
    place(centre_and_radius.xyz + along * across.x + side * across.y);
}
