// Bakes the water's fine detail: the slope of wind ripples along each axis, the lace of foam, and caustics.
in vec2 screen;
out vec4 result;

void main() {
    vec2 bent =
        screen + 0.035 * vec2(layered_noise(screen, vec2(6.0), 2), layered_noise(screen + 0.37, vec2(6.0), 2));
    vec2 slope = vec2(0.0);
    for (int wave = 0; wave < 28; ++wave) {
        vec2 chance = random_pair(vec2(wave, 7));
        float heading = 0.6 + (chance.x - 0.5) * 3.2;
        vec2 count = round(vec2(cos(heading), sin(heading)) * (2.0 + float(wave * wave) * 0.02));
        slope += normalize(count) * cos(tau * (dot(count, bent) + chance.y)) / (7.0 + float(wave) * 0.3);
    }
    float lace = cell_noise(bent, 16.0).x * 0.62 + cell_noise(bent, 38.0).x * 0.33 +
                 layered_noise(screen, vec2(8.0), 3) * 0.45;
    float caustic = exp(-7.0 * cell_noise(screen + (bent - screen) * 2.2, 7.0).y);
    result = vec4(slope * 0.5 + 0.5, lace, caustic);
}
