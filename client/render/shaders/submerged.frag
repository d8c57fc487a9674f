// The scene through a pane that has liquid behind it: a diver's lens, or the side view's cut.
in vec3 position;
out vec4 result;

void main() {
    vec2 pixel = gl_FragCoord.xy * pixel_size;
    pixel += sin(pixel.yx * 19.0 + time * 1.5707963) * 0.0016;
    float range = distance(eye, position);
    vec3 direction = (position - eye) / range;
    float path = clamp((scene_view_depth(pixel) / view_depth(gl_FragCoord.z) - 1.0) * range, 0.0, 300.0);
    vec3 point = position + direction * path;
    vec3 light = sunken_colour(scene_at(pixel), point);

    // Shafts of sunlight: the caustics again, blurred, where they cross the ray a little way ahead.
    vec3 ahead = position + direction * min(path, 5.0);
    vec2 shaft_uv = (ahead.xy + sun_direction.xy * (level - ahead.z) * 0.6) * 0.07 + time * vec2(0.008, 0.005);
    float shaft =
        textureLod(ripples, shaft_uv, 3.5).a * saturate(1.0 - (level - ahead.z) * 0.14) * saturate(path * 0.1);
    result = vec4(
        to_stored(through_murk(light, path + 2.5, direction) + foam_colour * vec3(0.04, 0.13, 0.13) * shaft), 1.0);
}
