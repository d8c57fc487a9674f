in vec2 across;
flat in vec4 colour;
flat in vec3 style;
out vec4 result;

void main() {
    float reach = dot(across, across);
    float cover = smoothstep(0.0, 0.25 + style.x, 1.0 - reach) * mix(1.0, reach * reach * 2.0, style.z) * colour.a;
    result = vec4(colour.rgb * cover, cover * (1.0 - style.y));
}
