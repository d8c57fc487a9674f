// The colours of the day.
const vec3 sun_colour = vec3(1.0, 0.84, 0.62) * 1.4;
const vec3 zenith_colour = vec3(0.04, 0.21, 0.66);
const vec3 horizon_colour = vec3(0.62, 0.80, 0.93);

vec3 sky_colour(vec3 direction) {
    float low = 1.0 - saturate(direction.z);
    low *= low;
    float sunward = saturate(dot(direction, sun_direction) * 0.5 + 0.5);
    sunward *= sunward;
    sunward *= sunward;
    vec3 blue = mix(zenith_colour, vec3(0.16, 0.48, 0.90), low);
    return mix(blue, horizon_colour, low * low * low * low) + vec3(0.22, 0.22, 0.08) * sunward * sunward;
}

vec3 through_haze(vec3 light, float range) {
    return mix(light, horizon_colour, 0.9 * range / (range + 1500.0));
}
