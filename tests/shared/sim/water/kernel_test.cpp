#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <algorithm>
#include <vector>

#include "shared/math/random.h"
#include "shared/sim/water/waves.h"

namespace breakwater {
namespace {

/// The kernel's rules as a plain loop: the oracle for every instruction set.
struct PlainGrid {
    const Surface& surface;
    std::vector<std::int16_t> heights = std::vector<std::int16_t>(surface.cell_count());
    std::vector<std::int16_t> velocities = heights;

    static std::int16_t saturated(int value) {
        return static_cast<std::int16_t>(std::clamp<int>(value, INT16_MIN, INT16_MAX));
    }

    static int times(int value, Gain gain) { return (saturated(value + gain.dither) * gain.factor + 16384) >> 15; }

    [[nodiscard]] int rise_to(int cell, int column, int row) const {
        const bool inside = column >= 0 && column < surface.width && row >= 0 && row < surface.depth;
        const int other = row * surface.width + column;
        return inside && surface.is_wet(cell) && surface.is_wet(other) ? saturated(heights[other] - heights[cell])
                                                                       : 0;
    }

    void step(const StepGains& gains) {
        for (int cell = 0; cell < surface.cell_count(); ++cell) {
            const int pull = saturated(times(heights[cell], gains.spring) + times(velocities[cell], gains.damping));
            heights[cell] = saturated(
                std::clamp<int>(heights[cell] + velocities[cell], -gains.height_limit, gains.height_limit));
            velocities[cell] = saturated(velocities[cell] - pull);
        }
        for (int cell = 0; cell < surface.cell_count(); ++cell) {
            const int i = cell % surface.width;
            const int j = cell / surface.width;
            const int sum = saturated(saturated(rise_to(cell, i - 1, j) + rise_to(cell, i + 1, j)) +
                                      saturated(rise_to(cell, i, j - 1) + rise_to(cell, i, j + 1)));
            velocities[cell] = saturated(velocities[cell] + times(sum, gains.spread));
        }
    }
};

/// Strikes a random grid, with islands, hard enough to saturate, and steps it both ways.
void expect_kernel_to_match_plain_loop(int width, int depth, std::uint64_t seed) {
    Random random(seed);
    Surface surface{.width = width, .depth = depth};
    surface.outline([&](int /*column*/, int /*row*/) { return random.chance(0.9); });
    const WaterTuning tuning{.spring = random.between(0, 0.05F),
                             .damping = random.between(0, 0.1F),
                             .spread = random.between(0, 0.5F),
                             .max_height = seed % 2 == 0 ? 4 : 0.5F};
    Waves waves(surface);
    PlainGrid plain{surface};
    for (int strike = 0; strike < 40 || waves.is_asleep(); ++strike) {
        const int cell = random.below(surface.cell_count());
        const auto velocity = static_cast<std::int16_t>(random.next());
        waves.strike(cell, velocity);
        plain.velocities[cell] = surface.is_wet(cell) ? velocity : std::int16_t{0};
    }
    for (std::uint16_t step = 0; step < 12; ++step) {
        waves.step(tuning);
        plain.step(step_gains(tuning, 0, step));
    }
    EXPECT_TRUE(std::ranges::equal(waves.heights(), plain.heights)) << width << "x" << depth;
    EXPECT_TRUE(std::ranges::equal(waves.velocities(), plain.velocities)) << width << "x" << depth;
}

TEST(Kernel, EveryInstructionSetEqualsThePlainLoop) {
    const std::vector<std::pair<int, int>> shapes{{2, 2},  {1, 70},  {64, 1},  {31, 9},
                                                  {32, 8}, {33, 70}, {97, 53}, {2100, 3}};
    std::uint64_t seed = 0;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        SCOPED_TRACE(hwy::TargetName(target));
        hwy::SetSupportedTargetsForTest(target);
        for (const auto& [width, depth] : shapes) {
            expect_kernel_to_match_plain_loop(width, depth, ++seed);
        }
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(Kernel, EveryInstructionSetFadesAndSumsAlike) {
    Surface surface{.width = 37, .depth = 5};
    surface.outline([](int /*column*/, int /*row*/) { return true; });
    const WaterTuning tuning{.sleep_after = 0};
    std::vector<std::uint64_t> hashes;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        Waves waves(surface);
        waves.strike(40, -20'001);
        for (int step = 0; step < 30; ++step) {
            waves.step(tuning);
            waves.settle(tuning);
        }
        hashes.push_back(waves.hash(0));
    }
    hwy::SetSupportedTargetsForTest(0);
    EXPECT_EQ(std::ranges::count(hashes, hashes[0]), std::ssize(hashes));
}

TEST(Kernel, DitherNeverStirsStillWaterAndIsRightOnAverage) {
    const WaterTuning tuning{.spring = 0.0001F, .damping = 0.008F, .spread = 0.49F};
    constexpr int steps = 4096;
    constexpr int slow = 20;  // Plain rounding would never damp this.
    int damped = 0;
    for (std::uint16_t age = 0; age < steps; ++age) {
        const StepGains gains = step_gains(tuning, 0, age);
        for (const Gain gain : {gains.spring, gains.damping, gains.spread}) {
            ASSERT_EQ(PlainGrid::times(0, gain), 0);
        }
        damped += PlainGrid::times(slow, gains.damping);
    }
    EXPECT_NEAR(damped, steps * slow * tuning.damping, 20);
}

}  // namespace
}  // namespace breakwater
