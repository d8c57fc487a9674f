// What a liquid does to light, seen from above and from below.
uniform sampler2D scene_colour;
uniform sampler2D scene_depth;
uniform sampler2D ripples;
uniform vec3 absorption;   // Per metre.
uniform vec4 deep_colour;  // Alpha is how much it glows.
uniform vec3 foam_colour;
uniform float level;

// Converts a value of the depth buffer to metres along the view.
float view_depth(float stored) {
    return near_plane * far_plane / (far_plane - stored * (far_plane - near_plane));
}

float scene_view_depth(vec2 pixel) {
    return view_depth(textureLod(scene_depth, pixel, 0.0).r);
}

vec4 scene_at(vec2 pixel) {
#if QUALITY == 0
    return texelFetch(scene_colour, ivec2(clamp(pixel, 0.0, 0.9999) / pixel_size), 0);
#else
    return textureLod(scene_colour, pixel, 0.0);
#endif
}

bool is_body(vec4 scene) {
    return scene.a < 0.27;
}

// The light that the waves gather onto a sunken point.
float caustics(vec3 point) {
    float depth = level - point.z;
    vec2 uv = (point.xy + sun_direction.xy * depth * 0.9) * 0.12;
    float range = distance(point, eye);
    float blur = QUALITY == 0 ? 0.0 : min(range * 0.04, 3.0);
    float first = textureLod(ripples, uv + time * vec2(0.021, 0.013), blur).a;
    float second = textureLod(ripples, uv.yx * 0.83 - time * vec2(0.017, 0.024), blur).a;
    return (first * second * 2.0 + (first + second) * 0.2 - 0.22) * saturate(depth * 1.5) /
           (1.0 + range * range * 0.0016);
}

// The colour of an underwater point, lit by the daylight that reaches its depth. `scene` is its colour when dry.
vec3 sunken_colour(vec4 scene, vec3 point) {
    float depth = clamp(level - point.z, 0.0, 5.0);
    // The waves scatter sunlight into the shadows too.
    float daylight = 1.0 + caustics(point) * scene.a + (1.0 - scene.a) * saturate(depth) * 0.55;
    // A body keeps more of its colour than the bed does, so that players can be told apart.
    return to_linear(scene.rgb) * daylight * exp(-absorption * depth * (is_body(scene) ? 0.08 : 0.45));
}

// `light` after `path` metres of liquid, which has `daylight` to scatter.
vec3 through_liquid(vec3 light, float path, float daylight) {
    vec3 kept = exp(-(absorption + vec3(0.1, 0.075, 0.09)) * path);
    return mix(deep_colour.rgb * mix(daylight * sqrt(shade_colour), vec3(1.0), deep_colour.a), light, kept);
}

// Murk as a diver sees it: thinner than from above, so that they find their way, and brighter toward the surface.
vec3 through_murk(vec3 light, float path, vec3 direction) {
    vec3 kept = exp(-(absorption * 0.22 + 0.025) * path);
    vec3 murk = deep_colour.rgb * (1.35 + direction.z * 0.9) +
                foam_colour * vec3(0.0, 0.11, 0.09) * saturate(direction.z + 0.4);
    return mix(murk, light, kept);
}
