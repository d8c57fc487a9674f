in vec3 position;
in vec3 smooth_normal;
in vec3 on_ball;
flat in vec3 albedo;
flat in vec2 finish;
out vec4 result;

// A water polo ball: each face of a cube has three strips, and they lie across those of its neighbours.
vec3 panelled(vec3 way, float blur) {
    vec3 size = abs(way);
    vec3 face = size.x > max(size.y, size.z) ? size.yzx : (size.y > size.z ? size.zxy : size);
    vec2 at = face.xy / face.z;
    float to_seam = min(abs(at.x - 0.3), 1.0 - max(at.x, at.y));
    vec3 middle = face.z == size.z ? vec3(0.85, 0.03, 0.14) : vec3(0.95);
    return mix(vec3(0.01, 0.02, 0.07), at.x < 0.3 ? middle : albedo,
               mix(smoothstep(0.018 - blur, 0.018 + blur, to_seam), 1.0, saturate(blur * 5.0)));
}

void main() {
    float blur = length(fwidth(on_ball)) * 0.6 + 0.001;
    vec3 paint = on_ball == vec3(0.0) ? albedo : panelled(on_ball, blur);
    vec3 normal = normalize(smooth_normal);
    float range = distance(eye, position);
    vec3 to_eye = (eye - position) / range;
    float sun = sunlit_share(position, normal);
    // Bodies get more light than the level, and a rim, so that they stand out in a dark room.
    vec3 ambient = ambient_light(baked_light(position, vec3(0.0, 0.0, 0.5)), normal) + 0.1;
    float grazing = 1.0 - saturate(dot(normal, to_eye));
    vec3 light = paint * (ambient + sun_colour * sun * smoothstep(-0.05, 0.8, dot(normal, sun_direction)) * 0.85);
    light +=
        (ambient * grazing * grazing * grazing * 0.7 + sun_colour * sun * glint(normal, to_eye, 50.0)) * finish.x;
    light = mix(light, paint * 1.8, finish.y);
    // An alpha below any of the level's tells the water that this is a body.
    result = vec4(to_stored(through_haze(light, range)), 0.25);
    clip(position);
}
