// Copies the picture to the window. Where there is no multisampling, it blurs along the edges that it finds.
in vec2 screen;
out vec4 result;

uniform sampler2D scene_colour;
uniform vec4 flash;  // A colour that closes in from the picture's rim.

vec3 colour_at(vec2 offset) {
    return textureLod(scene_colour, screen + offset * pixel_size, 0.0).rgb;
}

vec3 texel_at(int x, int y) {
    return texelFetch(scene_colour,
                      clamp(ivec2(gl_FragCoord.xy) + ivec2(x, y), ivec2(0), textureSize(scene_colour, 0) - 1), 0)
        .rgb;
}

void main() {
    const vec3 weights = vec3(0.3, 0.55, 0.15);
#if QUALITY == 2
    vec3 colour = texel_at(0, 0);
#elif QUALITY == 0
    // Three plain reads are used, as filtered reads are most of a software renderer's work.
    vec3 own = texel_at(0, 0);
    vec3 beside = texel_at(1, 0) - own;
    vec3 above = texel_at(0, 1) - own;
    vec3 colour = own + (beside + above) * 0.22 * saturate(dot(abs(beside) + abs(above), weights) * 6.0 - 0.4);
#else
    float rising = dot(colour_at(vec2(0.5, 0.5)) - colour_at(vec2(-0.5, -0.5)), weights);
    float falling = dot(colour_at(vec2(0.5, -0.5)) - colour_at(vec2(-0.5, 0.5)), weights);
    vec2 along = vec2(falling - rising, rising + falling);
    float contrast = length(along);
    along *= saturate(contrast * 9.0 - 0.35) * 0.7 / (contrast + 1e-5);
    vec3 colour = 0.5 * (colour_at(along) + colour_at(-along));
#endif
    float rim = dot(screen - 0.5, screen - 0.5) * 2.0;
    result = vec4(mix(colour * (1.0 - 0.12 * rim * rim), flash.rgb, flash.a * rim), 1.0);
}
