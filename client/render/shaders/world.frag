in vec3 position;
flat in vec3 face_normal;
flat in vec3 tangent;
flat in vec4 colour;
flat in vec3 finish;
out vec4 result;

uniform vec3 offset;
uniform sampler2DArray patterns;

void main() {
    vec3 bitangent = cross(face_normal, tangent);
    vec3 pattern =
        texture(patterns, vec3(vec2(dot(position, tangent), dot(position, bitangent)) * 0.25, finish.x)).rgb;
    vec2 slope = pattern.gb * 2.0 - 1.0;
    vec3 normal = normalize(face_normal - tangent * slope.x - bitangent * slope.y);
    vec3 albedo = colour.rgb * pattern.r * pattern.r * 4.0;

    vec3 point = position + offset;
    float range = distance(eye, point);
    vec3 to_eye = (eye - point) / range;
    float sun = sunlit_share(point, face_normal) * saturate(dot(face_normal, sun_direction) * 8.0);
    vec3 baked = baked_light(point, face_normal);
    vec3 light = albedo * (ambient_light(baked, normal) + sun_colour * sun * saturate(dot(normal, sun_direction)));
    light += sun_colour * sun * finish.y * glint(normal, to_eye, 30.0);
    light = mix(light, albedo * 1.8, finish.z);

    // Alpha tells the water where caustics may fall. Glass needs it for blending instead.
    result = vec4(to_stored(through_haze(light, range)), colour.a < 1.0 ? colour.a : max(sun, 0.3));
    clip(point);
}
