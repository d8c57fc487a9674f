in vec2 across;
flat in vec4 colour;
flat in vec3 style;
out vec4 result;

void main() {
    float reach = dot(across, across);
    float cover = smoothstep(0.0, 0.25 + style.x, 1.0 - reach) * mix(1.0, reach * reach * 2.0, style.z) * colour.a;
    // A droplet is bright at its head and clearer toward its tail.
    float tail = style == vec3(0.0) ? saturate(0.35 - across.x * 0.7) : 0.0;
    cover *= 1.0 - tail * 0.45;
    result = vec4(colour.rgb * (1.0 - tail * vec3(0.36, 0.12, 0.03)) * cover, cover * (1.0 - style.y));
}
