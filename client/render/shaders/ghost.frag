// A figure of light: clear where it faces the eye, and bright at its rim.
in vec3 position;
in vec3 smooth_normal;
out vec4 result;

void main() {
    float range = distance(eye, position);
    float grazing = 1.0 - saturate(dot(normalize(smooth_normal), (eye - position) / range));
    // Fade out near the eye, so that a racer who keeps pace with the ghost can see ahead.
    float cover = (0.3 + 0.65 * grazing * grazing) * smoothstep(0.8, 3.5, range);
    result = vec4(mix(vec3(0.25, 0.75, 1.0), vec3(0.92, 1.0, 1.0), grazing) * cover, cover * 0.85);
}
