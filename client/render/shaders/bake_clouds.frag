// Bakes the clouds: their density, and the density a little toward the sun.
in vec2 screen;
out vec4 result;

float density(vec2 uv) {
    return 0.55 + layered_noise(uv, vec2(5.0), 5) * 0.75 - cell_noise(uv, 24.0).x * 0.13;
}

void main() {
    result = vec4(density(screen), density(screen + sun_direction.xy * 0.014), 0.0, 1.0);
}
