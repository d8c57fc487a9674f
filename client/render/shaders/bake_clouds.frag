// Bakes the clouds: their density, and the density a little toward the sun.
in vec2 screen;
out vec4 result;

float density(vec2 uv) {
    return 0.57 + layered_noise(uv, vec2(4.0), 6) * 0.75 - cell_noise(uv, 22.0).x * 0.11 -
           cell_noise(uv, 56.0).x * 0.04;
}

void main() {
    result = vec4(density(screen), density(screen + sun_direction.xy * 0.014), 0.0, 1.0);
}
