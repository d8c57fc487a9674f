// Writes slope along each axis, and foam, over what earlier rings left.
in vec2 across;
flat in vec3 ring;
out vec4 result;

void main() {
    float reach = length(across);
    float behind = (1.0 - reach) * ring.x / (0.55 + 0.12 * ring.x);
    float band = saturate(behind * 5.0) * saturate(1.6 - behind);
    vec2 slope = across * sin(behind * 7.5) * ring.y;
    float crest = saturate(1.0 - abs(behind - 0.45) * 2.2);
    float cover = band * saturate(ring.y + ring.z);
    result = vec4((slope * 0.5 + 0.5) * cover, crest * ring.z, cover);
}
