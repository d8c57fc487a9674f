// The sky and the haze, in the colours that the map gives.
vec3 sky_colour(vec3 direction) {
    float low = 1.0 - saturate(direction.z);
    low *= low;
    float sunward = saturate(dot(direction, sun_direction) * 0.5 + 0.5);
    sunward *= sunward;
    sunward *= sunward;
    vec3 high = mix(zenith_colour, sqrt(zenith_colour * horizon_colour) * vec3(1.02, 1.17, 1.15), low);
    vec3 glow = sun_colour * vec3(0.157, 0.187, 0.092) * sunward * sunward;
    return mix(high, horizon_colour, low * low * low * low) + glow;
}

vec3 through_haze(vec3 light, float range) {
    return mix(light, horizon_colour, 0.9 * range / (range + haze_range));
}
