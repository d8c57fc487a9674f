in vec3 position;
in vec3 smooth_normal;
flat in vec3 albedo;
flat in vec2 finish;
out vec4 result;

void main() {
    vec3 normal = normalize(smooth_normal);
    float range = distance(eye, position);
    vec3 to_eye = (eye - position) / range;
    float sun = sunlit_share(position, normal);
    // Bodies get more light than the level, and a rim, so that they stand out in a dark room.
    vec3 ambient = ambient_light(baked_light(position, vec3(0.0, 0.0, 0.5)), normal) + 0.1;
    float grazing = 1.0 - saturate(dot(normal, to_eye));
    vec3 light = albedo * (ambient + sun_colour * sun * smoothstep(-0.05, 0.8, dot(normal, sun_direction)) * 0.85);
    light +=
        (ambient * grazing * grazing * grazing * 0.7 + sun_colour * sun * glint(normal, to_eye, 50.0)) * finish.x;
    light = mix(light, albedo * 1.8, finish.y);
    // An alpha below any of the level's tells the water that this is a body.
    result = vec4(to_stored(through_haze(light, range)), 0.25);
    clip(position);
}
