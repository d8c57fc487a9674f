// A liquid's surface: from above, or with BELOW from underneath.
in vec3 position;
out vec4 result;

uniform sampler2D waves;  // Slope along each axis, foam, and whether the cell is wet.
uniform sampler2D wakes;
uniform sampler2D mirror;
uniform vec4 grid;  // The wave grid's corner (xy), and one over its size (zw).
uniform float mirrored;
uniform vec4 ball_shadow;  // The shadow's centre (xyz) and radius (w).
uniform vec3 ball_ring;    // The ring's radius and strength, and 1 if there is a shadow.

struct Ripple {
    vec2 slope;
    float foam;
    float lace;
};

Ripple ripple_here(float range) {
    vec2 cell_uv = (position.xy - grid.xy) * grid.zw;
    vec4 cell = textureLod(waves, cell_uv, 0.0);
    // Beyond the grid is the open sea.
    cell = cell_uv == clamp(cell_uv, 0.0, 1.0) ? cell : vec4(128.0, 128.0, 0.0, 255.0) / 255.0;
    vec3 wake = textureLod(wakes, (position.xy - wake_origin) * wake_scale, 0.0).rgb;
    vec4 swell = texture(ripples, position.xy * 0.043 + time * vec2(0.012, 0.007));
    vec4 chop = texture(ripples, position.yx * 0.17 - time * vec2(0.019, 0.031) + swell.xy * 0.04);
#if QUALITY > 0
    chop.xy += (texture(ripples, position.xy * 0.53 + time * vec2(0.067, -0.041)).yx - 0.5) * 0.55;
#endif
    if (cell.a < 0.01) {
        discard;
    }
    vec2 wave = cell.xy * 2.0 - 256.0 / 255.0;
    vec2 wind = (swell.xy - 0.5) * 0.42 + (chop.yx - 0.5) * 0.34;
    // Slopes are stored as square roots, so that gentle waves keep their precision.
    vec2 slope = wave * abs(wave) * 3.0 + wave * 0.25 + (wake.xy - 128.0 / 255.0) * 1.1 +
                 wind * (0.35 + 0.65 / (1.0 + range * 0.012));
    return Ripple(slope, max(cell.b, wake.b), chop.b);
}

float foam_cover(float amount, float lace) {
    return smoothstep(-0.04, 0.2, amount - 1.0 + lace * 0.95 + amount * 0.15) * saturate(amount * 4.0);
}

#ifdef BELOW
vec3 shade(Ripple ripple, vec3 normal, vec3 to_eye, float range, vec2 pixel) {
    vec3 air = to_linear(scene_at(pixel + ripple.slope * 0.2).rgb);
    // Past the critical angle the surface mirrors the depths. The clear window is wider than in nature, so that
    // divers can see out.
    float window = smoothstep(0.28, 0.55, -dot(normal, to_eye));
    vec3 depths = through_murk(vec3(0.0), 1000.0, vec3(0.0, 0.0, 0.35 + dot(ripple.slope, to_eye.xy) * 3.0));
    vec3 light = mix(depths, air * 1.15 + 0.08 + saturate(dot(ripple.slope, to_eye.xy) * -3.5) * 0.5,
                     window * (1.0 - deep_colour.a));
    light = mix(light, foam_colour * 0.8, foam_cover(ripple.foam, ripple.lace) * 0.7);
    return through_murk(light, range, -to_eye);
}
#else
vec3 under_ball(vec3 light, Ripple ripple, float range) {
    float off_centre = length(position.xy - ball_shadow.xy + ripple.slope * 0.25);
    float is_here = ball_ring.z * step(abs(position.z - ball_shadow.z), 2.0);
    float shadow = 1.0 - smoothstep(0.6, 1.1, off_centre / ball_shadow.w);
    float ring = saturate(1.5 - abs(off_centre - ball_ring.x) / (0.06 + range * 0.003));
    return mix(light * (1.0 - 0.72 * shadow * is_here), vec3(1.0), ring * ball_ring.y * is_here * 0.8);
}

vec3 shade(Ripple ripple, vec3 normal, vec3 to_eye, float range, vec2 pixel) {
    float own_depth = view_depth(gl_FragCoord.z);
    float straight_path = (scene_view_depth(pixel) / own_depth - 1.0) * range;
    vec2 bent =
        pixel - vec2(dot(ripple.slope, camera_right.xy), dot(ripple.slope, camera_up.xy + to_eye.xy * -0.5)) *
                    min(straight_path, 1.5) * 0.5 / (own_depth + 2.0);
    float path = (scene_view_depth(bent) / own_depth - 1.0) * range;
    // Do not refract anything that stands in front of the water.
    bent = path > 0.0 ? bent : pixel;
    path = min(path > 0.0 ? path : straight_path, 200.0);
    vec3 bed = position - to_eye * path;

    vec3 baked = baked_light(vec3(position.xy, level), vec3(0.0, 0.0, 1.0));
#if QUALITY == 0
    float sun = saturate(baked.r * 3.0 - 1.0);
#else
    float sun = sunlit_share(position, vec3(0.0, 0.0, 1.0));
#endif
    vec3 daylight =
        ambient_light(baked, normal) + sun_colour * sun * (0.25 + 0.5 * saturate(dot(normal, sun_direction)));
    // A ray bends down as it enters, so its way to the bed is shorter than it looks.
    float wet_path = mix(path, max(position.z - bed.z, 0.0) * 1.1, 0.88);
    vec4 scene = scene_at(bent);
    vec3 light = through_liquid(sunken_colour(scene, bed), is_body(scene) ? wet_path * 0.6 : wet_path,
                                0.3 + daylight.g * 0.7);
    // Light shines through a crest, and a trough is dark.
    float rise = clamp((position.z - level) * 4.0, -0.6, 1.0);
    light += (rise > 0.0 ? foam_colour * vec3(0.02, 0.34, 0.30) * daylight.g : light * 0.7) * rise;

    vec3 bounce = reflect(-to_eye, normal);
    vec3 open_sky = mix(daylight * 0.3, sky_colour(vec3(bounce.xy, abs(bounce.z))), baked.r);
    vec2 mirror_pixel =
        pixel - vec2(dot(ripple.slope, camera_right.xy) * 0.07, dot(ripple.slope, to_eye.xy) * 0.16);
    vec3 reflection = mix(open_sky, to_linear(textureLod(mirror, mirror_pixel, 0.0).rgb), mirrored);
    float grazing = 1.0 - saturate(dot(normal, to_eye));
    float fresnel = 0.04 + 0.62 * grazing * grazing * grazing * grazing;
    light = mix(light, reflection, fresnel * saturate(straight_path * 4.0) * (1.0 - deep_colour.a));
    light += sun_colour * sun * (glint(normal, to_eye, 2500.0) * 5.0 + glint(normal, to_eye, 40.0) * 0.12);

    // Foam clings to whatever breaks the surface, and lines of it wash up the shallows.
    float shallow = straight_path * (abs(to_eye.z) * 0.8 + 0.12);
    float surf = saturate(1.15 - shallow * 1.2) * (0.4 + 0.3 * sin(shallow * 13.0 + time * 1.5707963));
    float foam = max(ripple.foam, is_body(scene) ? 0.9 - shallow * 14.0 : max(surf, 1.0 - shallow * 4.0));
    // A glowing liquid has a dark crust, with bright seams.
    light = mix(light, foam_colour, deep_colour.a * pow(saturate(ripple.lace * 1.25), 4.0));
    light = mix(light, foam_colour * mix(daylight, vec3(1.0), deep_colour.a), foam_cover(foam, ripple.lace) * 0.92);
    return through_haze(under_ball(light, ripple, range), min(range * 0.5, 500.0));
}
#endif

void main() {
    float range = distance(eye, position);
    Ripple ripple = ripple_here(range);
    vec3 normal = normalize(vec3(-ripple.slope, 1.0));
    result =
        vec4(to_stored(shade(ripple, normal, (eye - position) / range, range, gl_FragCoord.xy * pixel_size)), 1.0);
}
