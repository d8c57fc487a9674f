#pragma once

#include <algorithm>
#include <cstdlib>

#include "shared/sim/tuning.h"
#include "shared/sim/water/water.h"
#include "shared/world/level.h"
#include "tests/support/map_text.h"

namespace breakwater::testing {

/// A level and its water, with no bodies in it.
struct Pond {
    explicit Pond(const MapText& map, const Tuning& figures = {})
        : level(load_level(map.text(), "pond.map")), tuning(figures), water(level, tuning) {}

    /// A splash of 1 m radius at a cell of 0.25 m.
    static Splash splash_at(int column, int row, std::int16_t velocity = -2000, std::uint16_t surface = 0) {
        return {.surface = surface,
                .x = static_cast<std::uint16_t>(column * splash_position_steps),
                .y = static_cast<std::uint16_t>(row * splash_position_steps),
                .velocity = velocity,
                .radius = 4 * splash_radius_steps};
    }

    void splash(const Splash& splash) { water.advance(tuning, ++tick, {&splash, 1}); }

    void run(int ticks) {
        for (int i = 0; i < ticks; ++i) {
            water.advance(tuning, ++tick, {});
        }
    }

    /// In m.
    [[nodiscard]] float tallest_wave(int surface = 0) const {
        int tallest = 0;
        for (const int height : water.heights(surface)) {
            tallest = std::max(tallest, std::abs(height));
        }
        return static_cast<float>(tallest) / height_steps;
    }

    [[nodiscard]] std::optional<Immersion> at(Vec3 feet, float height = 1.5F) const {
        return water.immersion(feet, height, tick + 1);
    }

    Level level;
    Tuning tuning;
    Water water;
    Tick tick = 0;
};

/// Water 16 m by 8 m and 4 m deep, from the origin, with its top at 0.
inline MapText plain_pool() {
    MapText map;
    map.box({0, 0, -5}, {16, 8, -4}).water({0, 0, -4}, {16, 8, 0});
    return map;
}

}  // namespace breakwater::testing
