#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "shared/sim/water/kernel.h"
#include "shared/sim/water/splash.h"
#include "shared/sim/water/water_tuning.h"

namespace breakwater {

constexpr int water_steps_per_second = 60;

/// The velocity that a body which enters at `speed`, in m/s, gives the water.
std::int16_t splash_velocity(const WaterTuning& tuning, float speed);

/// The gains for the step that follows `age` others.
StepGains step_gains(const WaterTuning& tuning, int doublings, std::uint16_t age);

/// The springs of one surface, which must outlive this. Asleep it holds no cells, so copying it is free.
class Waves {
public:
    explicit Waves(const Surface& surface);

    [[nodiscard]] bool is_asleep() const { return blocks_.empty(); }

    /// Both are empty while asleep.
    [[nodiscard]] std::span<const std::int16_t> heights() const;
    [[nodiscard]] std::span<const std::int16_t> velocities() const;

    /// The height that a cell is heading for in `steps`. The surface must be awake.
    [[nodiscard]] int height_after(int cell, int steps) const;

    /// Sets one cell's velocity, unless it is land, and starts the wait for sleep again.
    void strike(int cell, std::int16_t velocity);

    /// Strikes the splash's nearest cell, and every cell within its radius or its rim.
    void splash(const WaterTuning& tuning, const Splash& splash);

    /// Runs one step, unless asleep.
    void step(const WaterTuning& tuning);

    /// Counts one step toward sleep. When the wait is over, each call flattens the water further.
    void settle(const WaterTuning& tuning);

    [[nodiscard]] std::uint64_t hash(std::uint64_t seed) const;

    void append_keyframe(std::string& bytes) const;

    /// Takes its part off the front of `bytes`. Returns false if that is cut short or impossible.
    bool read_keyframe(std::string_view& bytes);

    [[nodiscard]] std::size_t max_keyframe_bytes() const;

private:
    /// As many cells as the kernel loads at once, aligned as it needs them.
    struct alignas(kernel_lanes * sizeof(std::int16_t)) Block {
        std::array<std::int16_t, kernel_lanes> cells;
    };

    struct Counters {
        std::uint16_t age = 0;          ///< Steps since it woke. It wraps.
        std::uint16_t quiet_steps = 0;  ///< Since the last splash, until the fade begins.
        std::uint16_t faded_steps = 0;
        std::int16_t height_limit = 0;  ///< Of the last step.
    };

    void wake();
    [[nodiscard]] KernelGrid grid();
    [[nodiscard]] int margin() const { return padded_cells(surface_->width); }
    [[nodiscard]] int padded_count() const { return padded_cells(surface_->cell_count()); }
    [[nodiscard]] int velocities_start() const { return 2 * margin() + padded_count(); }
    [[nodiscard]] std::size_t block_count() const { return (velocities_start() + padded_count()) / kernel_lanes; }
    [[nodiscard]] std::span<const std::int16_t> values_from(int start) const;

    const Surface* surface_;
    Counters counters_;
    /// A margin, the heights, a margin, and the velocities.
    std::vector<Block> blocks_;
};

}  // namespace breakwater
