#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "shared/sim/water/kernel.h"
#include "shared/sim/water/splash.h"
#include "shared/sim/water/water_tuning.h"

namespace breakwater {

constexpr int water_steps_per_second = 60;

/// The velocity that a body which enters at `speed`, in m/s, gives the water.
std::int16_t splash_velocity(const WaterTuning& tuning, float speed);

/// The gains for the step that follows `age` others.
StepGains step_gains(const WaterTuning& tuning, int doublings, std::uint16_t age);

/// The springs of one surface, which must outlive this. Copies share their cells until one of them changes.
class Waves {
public:
    explicit Waves(const Surface& surface) : surface_(&surface) {}

    /// To the bit. Both must be of surfaces with the same outline.
    bool operator==(const Waves& other) const;

    [[nodiscard]] bool is_asleep() const { return values_ == nullptr; }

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
    struct Counters {
        std::uint16_t age = 0;          ///< Steps since it woke. It wraps.
        std::uint16_t quiet_steps = 0;  ///< Since the last splash, until the fade begins.
        std::uint16_t faded_steps = 0;
        std::int16_t height_limit = 0;  ///< Of the last step.

        bool operator==(const Counters&) const = default;
    };

    /// Wakes the surface, or copies the cells that it shares, so that they may be changed.
    void own_cells();
    [[nodiscard]] bool shares_cells() const;
    [[nodiscard]] KernelGrid grid() const;
    [[nodiscard]] int margin() const { return padded_cells(surface_->width); }
    [[nodiscard]] int padded_count() const { return padded_cells(surface_->cell_count()); }
    [[nodiscard]] int velocities_start() const { return 2 * margin() + padded_count(); }
    [[nodiscard]] int value_count() const { return velocities_start() + padded_count(); }
    [[nodiscard]] std::span<const std::int16_t> values_from(int start) const;

    const Surface* surface_;
    Counters counters_;
    /// A margin, the heights, a margin, and the velocities. Null while asleep.
    std::shared_ptr<std::int16_t> values_;
};

}  // namespace breakwater
