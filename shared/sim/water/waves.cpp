#include "shared/sim/water/waves.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cmath>
#include <cstring>
#include <utility>

#include "shared/math/random.h"
#include "shared/math/whole_numbers.h"

namespace breakwater {
namespace {

constexpr int gain_one = 32768;
constexpr int fade_steps = 54;

std::int16_t nearest_int16(float value) {
    return nearest_within<std::int16_t>(value, -INT16_MAX, INT16_MAX);
}

/// `phase` is a fraction of 65,536, and picks the dither from its range.
Gain gain_of(float share, std::uint16_t phase) {
    const std::int16_t factor = nearest_int16(share * gain_one);
    const int widest = factor > 0 ? (gain_one / 2 - 1) / factor : 0;
    return {factor, static_cast<std::int16_t>(phase * (2 * widest + 1) / 65536 - widest)};
}

/// How much of a splash a cell takes that is `inside` its radius by this much. A hard edge rings at the scale of
/// the cells, which shakes swimmers, so the rim is a smooth step.
float share_of_splash(float inside, float rim) {
    if (std::abs(inside) >= rim) {
        return inside > 0 ? 1 : 0;
    }
    const float across = (inside + rim) / (2 * rim);
    return across * across * (3 - 2 * across);
}

/// Predicts a cell's value from the plane of the three before it. Waves are smooth, so that is nearly right.
int foretold(std::span<const std::int16_t> values, std::size_t cell, std::size_t width) {
    const auto before = [&](std::size_t back) { return back <= cell ? values[cell - back] : 0; };
    return before(1) + before(width) - before(width + 1);
}

/// Keeps each value as its difference from what was foretold, with the sign in the lowest bit. The high bytes,
/// nearly all 0, follow the low ones.
void append_differences(std::string& bytes, std::span<const std::int16_t> values, int width) {
    const std::size_t start = bytes.size();
    bytes.resize(start + 2 * values.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        const auto difference = static_cast<std::int16_t>(values[i] - foretold(values, i, width));
        const int folded = difference < 0 ? -2 * difference - 1 : 2 * difference;
        bytes[start + i] = static_cast<char>(folded % 256);
        bytes[start + values.size() + i] = static_cast<char>(folded / 256);
    }
}

void read_differences(std::string_view& bytes, std::span<std::int16_t> values, int width) {
    for (std::size_t i = 0; i < values.size(); ++i) {
        const int folded =
            static_cast<std::uint8_t>(bytes[i]) + 256 * static_cast<std::uint8_t>(bytes[values.size() + i]);
        const int difference = folded % 2 == 0 ? folded / 2 : -(folded + 1) / 2;
        values[i] = static_cast<std::int16_t>(foretold(values, i, width) + difference);
    }
    bytes.remove_prefix(2 * values.size());
}

/// Unset values, aligned for the kernel. An aligned `new` would fragment glibc's heap, as it cannot reuse a freed
/// block of its own size.
std::shared_ptr<std::int16_t> new_values(int count) {
    constexpr std::size_t alignment = kernel_lanes * sizeof(std::int16_t);
    std::size_t bytes = count * sizeof(std::int16_t) + alignment;
    void* start = operator new(bytes);
    const std::shared_ptr<void> block(start, [](void* unused) { operator delete(unused); });
    return {block, static_cast<std::int16_t*>(std::align(alignment, bytes - alignment, start, bytes))};
}

}  // namespace

std::int16_t splash_velocity(const WaterTuning& tuning, float speed) {
    return nearest_int16(speed * tuning.splash_factor * height_steps);
}

StepGains step_gains(const WaterTuning& tuning, int doublings, std::uint16_t age) {
    // Multiples of an irrational number spread evenly over any run of steps: these are of the golden ratio, and of
    // the square roots of 2 and 3.
    const auto phase = [age](unsigned stride) { return static_cast<std::uint16_t>(age * stride + 32768U); };
    const auto coarseness = static_cast<float>(1 << doublings);
    return {.spring = gain_of(tuning.spring, phase(40503)),
            .damping = gain_of(tuning.damping, phase(27145)),
            .spread = gain_of(tuning.spread / (coarseness * coarseness), phase(47975)),
            .height_limit = nearest_int16(tuning.max_height * height_steps)};
}

bool Waves::operator==(const Waves& other) const {
    if (is_asleep() || other.is_asleep()) {
        return is_asleep() == other.is_asleep();
    }
    return counters_ == other.counters_ &&
           (values_ == other.values_ ||
            std::equal(values_.get(), values_.get() + value_count(), other.values_.get()));
}

std::span<const std::int16_t> Waves::values_from(int start) const {
    return is_asleep() ? std::span<std::int16_t>() : std::span(values_.get() + start, surface_->cell_count());
}

std::span<const std::int16_t> Waves::heights() const {
    return values_from(margin());
}

std::span<const std::int16_t> Waves::velocities() const {
    return values_from(velocities_start());
}

int Waves::height_after(int cell, int steps) const {
    return std::clamp<int>(heights()[cell] + steps * velocities()[cell], -counters_.height_limit,
                           counters_.height_limit);
}

bool Waves::shares_cells() const {
    const bool is_shared = values_.use_count() > 1;
    std::atomic_thread_fence(std::memory_order_acquire);  // Another thread may have just let go of a copy.
    return is_shared;
}

void Waves::own_cells() {
    if (is_asleep()) {
        values_ = new_values(value_count());
        std::fill_n(values_.get(), value_count(), 0);
        counters_ = {};
    } else if (shares_cells()) {
        const auto shared = std::exchange(values_, new_values(value_count()));
        std::copy_n(shared.get(), value_count(), values_.get());
    }
}

KernelGrid Waves::grid() const {
    return {.heights = values_.get() + margin(),
            .velocities = values_.get() + velocities_start(),
            .flags = surface_->flags.data(),
            .width = surface_->width,
            .cells = padded_count()};
}

void Waves::strike(int cell, std::int16_t velocity) {
    if (surface_->is_wet(cell)) {
        own_cells();
        grid().velocities[cell] = velocity;
        counters_.quiet_steps = 0;
        counters_.faded_steps = 0;
    }
}

void Waves::splash(const WaterTuning& tuning, const Splash& splash) {
    const Vec3 centre = Vec3{static_cast<float>(splash.x), static_cast<float>(splash.y), 0} / splash_position_steps;
    const float radius = static_cast<float>(splash.radius) / splash_radius_steps;
    const float rim = std::min(tuning.splash_rim, radius);
    const int column = nearest_int16(centre.x);
    const int row = nearest_int16(centre.y);
    const int reach = static_cast<int>(radius + rim) + 1;
    for (int j = std::max(row - reach, 0); j <= std::min(row + reach, surface_->depth - 1); ++j) {
        for (int i = std::max(column - reach, 0); i <= std::min(column + reach, surface_->width - 1); ++i) {
            const float distance = length(Vec3{static_cast<float>(i), static_cast<float>(j), 0} - centre);
            const float share = i == column && j == row ? 1 : share_of_splash(radius - distance, rim);
            const int cell = j * surface_->width + i;
            if (share > 0) {
                const float before = is_asleep() ? 0 : static_cast<float>(velocities()[cell]);
                strike(cell, nearest_int16(before + (static_cast<float>(splash.velocity) - before) * share));
            }
        }
    }
}

void Waves::step(const WaterTuning& tuning) {
    if (is_asleep()) {
        return;
    }
    const StepGains gains = step_gains(tuning, surface_->doublings, counters_.age++);
    counters_.height_limit = gains.height_limit;
    const KernelGrid before = grid();
    std::shared_ptr<std::int16_t> shared;
    if (shares_cells()) {
        // The step sets all but the margins, which spares a copy.
        shared = std::exchange(values_, new_values(value_count()));
        std::fill_n(grid().heights - margin(), margin(), 0);
        std::fill_n(grid().velocities - margin(), margin(), 0);
    }
    step_grid(before, grid(), gains);
}

void Waves::settle(const WaterTuning& tuning) {
    if (is_asleep()) {
        return;
    }
    if (counters_.quiet_steps < nearest_int16(tuning.sleep_after * water_steps_per_second)) {
        ++counters_.quiet_steps;
        return;
    }
    ++counters_.faded_steps;
    if (const int left = fade_steps - counters_.faded_steps; left > 0) {
        own_cells();
        scale_grid(grid(), static_cast<std::int16_t>(gain_one * left / (left + 1)));
    } else {
        values_ = nullptr;
    }
}

std::uint64_t Waves::hash(std::uint64_t seed) const {
    if (is_asleep()) {
        return scramble(seed + 1);
    }
    const std::uint32_t cells = checksum_of(values_.get(), value_count());
    return scramble(scramble(seed + cells) + std::bit_cast<std::uint64_t>(counters_));
}

void Waves::append_keyframe(std::string& bytes) const {
    bytes.push_back(is_asleep() ? 0 : 1);
    if (!is_asleep()) {
        bytes.append(reinterpret_cast<const char*>(&counters_), sizeof counters_);
        append_differences(bytes, heights(), surface_->width);
        append_differences(bytes, velocities(), surface_->width);
    }
}

bool Waves::read_keyframe(std::string_view& bytes) {
    values_ = nullptr;
    if (bytes.starts_with('\0')) {
        bytes.remove_prefix(1);
        return true;
    }
    if (!bytes.starts_with('\1') || bytes.size() < max_keyframe_bytes()) {
        return false;
    }
    own_cells();
    std::memcpy(&counters_, bytes.data() + 1, sizeof counters_);
    bytes.remove_prefix(1 + sizeof counters_);
    read_differences(bytes, {grid().heights, heights().size()}, surface_->width);
    read_differences(bytes, {grid().velocities, velocities().size()}, surface_->width);
    return counters_.faded_steps < fade_steps && counters_.height_limit >= 0;
}

std::size_t Waves::max_keyframe_bytes() const {
    return 1 + sizeof counters_ + 2 * sizeof(std::int16_t) * surface_->cell_count();
}

}  // namespace breakwater
