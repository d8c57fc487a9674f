// The inner loops of the water. They are whole-number arithmetic, so every CPU's vector unit gives the same bits.
#pragma once

#include <cstdint>

#include "shared/sim/water/surface.h"

namespace breakwater {

/// The kernel works on this many cells at once, at most.
constexpr int kernel_lanes = 32;

constexpr int padded_cells(int cells) {
    return (cells + kernel_lanes - 1) / kernel_lanes * kernel_lanes;
}

/// Multiplies by `factor` / 32,768, as round((value + `dither`) x factor).
///
/// Plain rounding would ignore every value under 16,384 / factor, so gentle water would never be damped. The dither
/// changes from step to step and stays under half of one unit of the result. So the mean is right, and 0 gives 0.
struct Gain {
    std::int16_t factor = 0;
    std::int16_t dither = 0;
};

struct StepGains {
    Gain spring;
    Gain damping;
    Gain spread;
    std::int16_t height_limit = 0;
};

/// A grid's arrays, aligned to kernel_lanes. A row of cells before and after `heights` must be readable.
struct KernelGrid {
    std::int16_t* heights = nullptr;
    std::int16_t* velocities = nullptr;
    const CellFlags* flags = nullptr;  ///< Needs no alignment.
    int width = 0;
    int cells = 0;  ///< A multiple of kernel_lanes.
};

/// One step of 1/60 s: the springs, then the pull between neighbours. `before` is only read, and may be `grid`.
void step_grid(const KernelGrid& before, const KernelGrid& grid, const StepGains& gains);

/// Multiplies every height and velocity by `factor` / 32,768.
void scale_grid(const KernelGrid& grid, std::int16_t factor);

/// A checksum of `count` aligned values, a multiple of kernel_lanes. It sees any change to one value. A client
/// takes it every tick, and a general-purpose hash would cost as much as the step.
std::uint32_t checksum_of(const std::int16_t* values, int count);

}  // namespace breakwater
