in vec2 screen;
out vec4 result;

uniform sampler2D clouds;
uniform mat4 screen_to_direction;

void main() {
    vec3 direction = normalize((screen_to_direction * vec4(screen * 2.0 - 1.0, 1.0, 1.0)).xyz);
    vec3 light = sky_colour(direction);
    float off_sun = 1.0 - dot(direction, sun_direction);
    light += sun_colour * (3.0 * saturate((0.0007 - off_sun) * 5000.0) + 0.0016 / (off_sun + 0.002));

    vec2 density = texture(clouds, direction.xy / (abs(direction.z) + 0.22) * 0.13 + vec2(time * 0.001, 0.0)).rg;
    float cover = smoothstep(0.56, 0.63, density.r) * saturate(direction.z * 9.0);
    float lit = saturate(0.85 + (density.r - density.g) * 6.0 - (density.r - 0.58) * 2.2);
    light = mix(light, mix(vec3(0.52, 0.63, 0.82), vec3(1.15, 1.08, 0.98), lit), cover * 0.95);

    result = vec4(to_stored(mix(light, vec3(0.06, 0.20, 0.36), saturate(-direction.z * 3.0))), 0.0);
}
