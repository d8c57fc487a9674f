in vec2 screen;
out vec4 result;

uniform sampler2D clouds;
uniform mat4 screen_to_direction;

void main() {
    vec3 direction = normalize((screen_to_direction * vec4(screen * 2.0 - 1.0, 1.0, 1.0)).xyz);
    vec3 light = sky_colour(direction);
    float off_sun = 1.0 - dot(direction, sun_direction);
    light += sun_colour * (3.0 * saturate((0.0007 - off_sun) * 5000.0) + 0.0016 / (off_sun + 0.002));

    vec2 density = texture(clouds, direction.xy / (abs(direction.z) + 0.22) * 0.19 + vec2(time * 0.001, 0.0)).rg;
    float edge = 0.73 - cloud_cover * 0.4;
    float cover = smoothstep(edge, edge + 0.035, density.r) * saturate(direction.z * 9.0);
    float lit = saturate(0.62 + (density.r - density.g) * 4.5 - (density.r - edge - 0.01) * 2.4);
    vec3 cloud = mix(mix(horizon_colour, zenith_colour, 0.25), horizon_colour * 0.85 + sun_colour * 0.68, lit);
    light = mix(light, cloud, cover * 0.95);

    // Below the horizon is a far-off sea, for the maps that stand on nothing.
    vec3 deep = vec3(0.01, 0.18, 0.40) * shade_colour;
    vec3 sea = mix(deep, horizon_colour * vec3(0.5, 0.66, 0.78), exp(min(direction.z, 0.0) * 9.0));
    result = vec4(to_stored(mix(light, sea, saturate(-direction.z * 300.0))), 0.0);
}
