// Bakes a 4 m square of a material: its tone, then its slope along each axis.
in vec2 screen;
out vec4 result;

uniform vec4 blocks;  // Columns, rows, each row's shift in blocks, and the joints' half width in m.
uniform vec4 grain;   // Noise cells along x and y, the noise's strength, and how much blocks differ in tone.
uniform vec4 extras;  // Ridges, and the strengths of ridges, cracks and warning stripes.

void main() {
    vec2 grid = screen * blocks.xy;
    grid.x += floor(grid.y) * blocks.z;
    vec2 block = random_pair(wrapped_cell(floor(grid), blocks.xy));
    vec2 to_joints = (0.5 - abs(fract(grid) - 0.5)) / blocks.xy * 4.0;
    float face = blocks.w > 0.0 ? smoothstep(0.0, blocks.w, min(to_joints.x, to_joints.y)) : 1.0;

    float mottle = layered_noise(screen + block * step(0.001, blocks.w), grain.xy, 4);
    float bend = smooth_noise(screen, vec2(4.0));
    float ridge = sin(tau * (screen.x * extras.x + bend * grain.z * 9.0)) * extras.y;
    vec3 slabs = cell_noise(screen + bend * 0.05, 4.0);
    float crack = (1.0 - smoothstep(0.0, 0.09, slabs.y)) * extras.z;
    float stripe = smoothstep(-0.05, 0.05, sin(tau * 4.0 * (screen.x + screen.y))) * extras.w;

    float tone =
        1.0 + (block.x - 0.5) * grain.w + mottle * grain.z + ridge * 0.05 + (slabs.z - 0.5) * extras.z * 0.25;
    tone *= mix(0.66, 1.0, smoothstep(0.0, 0.6, face)) * (1.0 - crack * 0.25) * (1.0 - stripe);
    float height = face * 0.012 + mottle * grain.z * 0.05 + ridge * 0.012 - crack * 0.03 - slabs.x * extras.z * 0.2;
    vec2 slope = vec2(dFdx(height) / dFdx(screen.x), dFdy(height) / dFdy(screen.y)) / 4.0;
    result = vec4(tone * 0.5, slope * 0.5 + 0.5, 1.0);
}
