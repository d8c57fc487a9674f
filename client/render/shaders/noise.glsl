// Noise that repeats, for baking textures. `period` counts cells across the texture.
const float tau = 6.2831853;

vec2 random_pair(vec2 cell) {
    uvec2 bits = uvec2(ivec2(cell) + 4096);
    uint mixed = bits.x * 0x9e3779b1u + bits.y * 0x85ebca77u;
    mixed = (mixed ^ (mixed >> 15)) * 0x2c1b3c6du;
    mixed = (mixed ^ (mixed >> 13)) * 0x297a2d39u;
    return vec2(mixed >> 16, (mixed >> 2) & 0xffffu) / 65535.0;
}

// `cell` modulo `period`, both whole numbers. A GPU may compute x / x as just under 1, which would leave a seam.
// Adding half a cell keeps the quotient clear of every whole number.
vec2 wrapped_cell(vec2 cell, vec2 period) {
    return cell - period * floor((cell + 0.5) / period);
}

float corner_slope(vec2 cell, vec2 within, vec2 corner, vec2 period) {
    return dot(random_pair(wrapped_cell(cell + corner, period)) * 2.0 - 1.0, within - corner);
}

// Gradient noise, from about -0.5 to 0.5.
float smooth_noise(vec2 uv, vec2 period) {
    vec2 cell = floor(uv * period);
    vec2 within = uv * period - cell;
    vec2 eased = within * within * within * (within * (within * 6.0 - 15.0) + 10.0);
    return mix(mix(corner_slope(cell, within, vec2(0, 0), period), corner_slope(cell, within, vec2(1, 0), period),
                   eased.x),
               mix(corner_slope(cell, within, vec2(0, 1), period), corner_slope(cell, within, vec2(1, 1), period),
                   eased.x),
               eased.y);
}

float layered_noise(vec2 uv, vec2 period, int octaves) {
    float sum = 0.0;
    float weight = 1.0;
    for (int octave = 0; octave < octaves; ++octave) {
        sum += smooth_noise(uv, period) * weight;
        period *= 2.0;
        weight *= 0.5;
    }
    return sum;
}

// Cellular noise. Returns the distance to the nearest point, how much further the next is, and a number for the
// cell.
vec3 cell_noise(vec2 uv, float period) {
    vec2 home = floor(uv * period);
    vec3 found = vec3(9.0, 9.0, 0.0);
    for (int index = 0; index < 9; ++index) {
        vec2 cell = home + vec2(index % 3 - 1, index / 3 - 1);
        vec2 scatter = random_pair(wrapped_cell(cell, vec2(period)));
        float range = distance(cell + scatter, uv * period);
        found = range < found.x ? vec3(range, found.x, scatter.x) : vec3(found.x, min(found.y, range), found.z);
    }
    return vec3(found.x, found.y - found.x, found.z);
}
