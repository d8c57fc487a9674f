// Light at a point: the sun through two shadow maps, and the sky and the lamps from the baked volume.
uniform sampler2DShadow wide_shadow;
uniform sampler2DShadow close_shadow;
uniform sampler3D light_volume;

float sample_shadow(sampler2DShadow map, vec3 at) {
#if QUALITY == 0
    return texture(map, at);
#else
    vec2 texel = 0.6 / vec2(textureSize(map, 0));
    return 0.25 *
           (texture(map, at + vec3(texel, 0.0)) + texture(map, at - vec3(texel, 0.0)) +
            texture(map, at + vec3(texel.x, -texel.y, 0.0)) + texture(map, at + vec3(-texel.x, texel.y, 0.0)));
#endif
}

// 1 well inside a shadow map, and 0 at its edge.
float shadow_coverage(vec3 at) {
    vec2 off_centre = abs(at.xy - 0.5);
    return saturate((0.5 - max(off_centre.x, off_centre.y)) * 25.0);
}

// Sampling a texel or two off the surface keeps the surface from shadowing itself.
float sunlit_share(vec3 point, vec3 normal) {
    vec3 wide = (wide_shadow_matrix * vec4(point + normal * wide_shadow_texel * 1.7, 1.0)).xyz;
    float share = mix(1.0, sample_shadow(wide_shadow, wide), shadow_coverage(wide));
#if QUALITY > 0
    vec3 close = (close_shadow_matrix * vec4(point + normal * close_shadow_texel * 1.9, 1.0)).xyz;
    share = mix(share, sample_shadow(close_shadow, close), shadow_coverage(close));
#endif
    return share;
}

// The share of the sky in view, then warm and cool lamplight.
vec3 baked_light(vec3 point, vec3 normal) {
    vec4 cell = texture(light_volume, (point + normal * volume_cell * 0.8 - volume_origin) * volume_scale);
    // Alpha is small in walls. Dividing by it leaves wall cells out of the blend, so no daylight leaks through.
    return (cell.rgb + vec3(0.006, 0.008, 0.002)) / (cell.a + 0.03);
}

vec3 ambient_light(vec3 baked, vec3 normal) {
    vec3 sky = mix(vec3(0.42, 0.40, 0.40), vec3(0.30, 0.42, 0.64), normal.z * 0.5 + 0.5) * baked.r;
    vec3 lamps = vec3(1.35, 0.86, 0.38) * baked.g + vec3(0.0, 0.5, 1.05) * baked.b;
    // The baked light has no direction, so shade by the normal to tell a room's faces apart.
    float facing = 0.8 + dot(normal, vec3(0.09, -0.16, 0.16));
    vec3 gloom = vec3(0.36, 0.36, 0.42) * (1.0 - 0.85 * baked.r);
    // Daylight drowns the lamps, but dusk does not.
    return (sky + gloom * facing) * shade_colour + lamps * (1.0 - 0.8 * baked.r * shade_colour.g) * facing;
}

float glint(vec3 normal, vec3 to_eye, float sharpness) {
    float aligned = saturate(dot(normal, normalize(to_eye + sun_direction)));
    // Schlick's approximation of a power, squared to shorten its tail.
    float lobe = aligned / (sharpness - sharpness * aligned + aligned);
    return lobe * lobe;
}
