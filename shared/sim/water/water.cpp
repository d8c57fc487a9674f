#include "shared/sim/water/water.h"

#include <algorithm>

#include "shared/math/angle.h"
#include "shared/math/whole_numbers.h"
#include "shared/sim/tuning.h"
#include "shared/sim/water/layout.h"

namespace breakwater {
namespace {

constexpr char keyframe_version = 1;

/// The phase is taken in whole numbers, so the tide is as smooth after a year as in the first minute.
float tide_at(const LiquidLayout& liquid, int tick_rate, Tick tick) {
    const std::int64_t period = liquid.period_ms * tick_rate;
    const std::int64_t turned = wrapped(tick, period) * 1000 % period * angle_steps;
    const auto angle = static_cast<Angle>(turned / period);
    const float share = static_cast<float>(turned % period) / static_cast<float>(period);
    const float before = sine(angle);
    return liquid.tide * (before + (sine(static_cast<Angle>(angle + 1)) - before) * share);
}

}  // namespace

Water::Water(const Level& level, const Tuning& tuning)
    : layout_(std::make_shared<const WaterLayout>(lay_out_water(level, tuning))),
      waves_(layout_->surfaces.begin(), layout_->surfaces.end()) {}

bool Water::operator==(const Water& other) const {
    return (layout_ == other.layout_ || *layout_ == *other.layout_) && waves_ == other.waves_;
}

int Water::steps_in(Tick tick) const {
    const int rate = layout_->tick_rate;
    const auto before = static_cast<int>(wrapped(tick - 1, rate));
    return (before + 1) * water_steps_per_second / rate - before * water_steps_per_second / rate;
}

void Water::advance(const Tuning& tuning, Tick tick, std::span<const Splash> splashes) {
    for (const Splash& splash : splashes) {
        if (accepts(splash)) {
            waves_[splash.surface].splash(tuning.water, splash);
        }
    }
    for (int steps = steps_in(tick); steps > 0; --steps) {
        for (Waves& waves : waves_) {
            waves.step(tuning.water);
            waves.settle(tuning.water);
        }
    }
}

bool Water::accepts(const Splash& splash) const {
    if (splash.surface >= waves_.size()) {
        return false;
    }
    const Surface& surface = surfaces()[splash.surface];
    return splash.x <= (surface.width - 1) * splash_position_steps &&
           splash.y <= (surface.depth - 1) * splash_position_steps;
}

bool Water::is_still() const {
    return std::ranges::all_of(waves_, &Waves::is_asleep);
}

std::uint32_t Water::checksum() const {
    std::uint64_t sum = 0;
    for (const Waves& waves : waves_) {
        sum = waves.hash(sum);
    }
    return static_cast<std::uint32_t>(sum);
}

std::string Water::keyframe() const {
    std::string bytes(1, keyframe_version);
    for (const Waves& waves : waves_) {
        waves.append_keyframe(bytes);
    }
    return bytes;
}

bool Water::load_keyframe(std::string_view bytes) {
    if (!bytes.starts_with(keyframe_version)) {
        return false;
    }
    bytes.remove_prefix(1);
    std::vector<Waves> loaded(surfaces().begin(), surfaces().end());
    if (!std::ranges::all_of(loaded, [&](Waves& waves) { return waves.read_keyframe(bytes); }) || !bytes.empty()) {
        return false;
    }
    waves_ = std::move(loaded);
    return true;
}

std::size_t Water::max_keyframe_bytes() const {
    std::size_t bytes = sizeof keyframe_version;
    for (const Waves& waves : waves_) {
        bytes += waves.max_keyframe_bytes();
    }
    return bytes;
}

std::span<const Surface> Water::surfaces() const {
    return layout_->surfaces;
}

bool Water::is_asleep(int surface) const {
    return waves_[surface].is_asleep();
}

std::span<const std::int16_t> Water::heights(int surface) const {
    return waves_[surface].heights();
}

float Water::tide(int liquid, Tick tick, float fraction) const {
    const LiquidLayout& layout = layout_->liquids[liquid];
    if (layout.tide == 0) {
        return 0;
    }
    const float now = tide_at(layout, layout_->tick_rate, tick);
    return fraction == 0 ? now : now + (tide_at(layout, layout_->tick_rate, tick + 1) - now) * fraction;
}

}  // namespace breakwater
