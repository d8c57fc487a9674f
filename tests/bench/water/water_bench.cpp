// The water's kernel against a scalar float loop, a client's rewind, and a tick full of floating crates.
#include <benchmark/benchmark.h>
#include <hwy/targets.h>

#include "shared/settings/game_setup.h"
#include "shared/sim/simulation.h"
#include "tests/support/map_text.h"

namespace breakwater {
namespace {

using testing::MapText;

Level square_sea(float half_width) {
    return load_level(MapText().water({-half_width, -half_width, -8}, {half_width, half_width, 0}).text(),
                      "sea.map");
}

/// `arena`, with water that stays awake while it is timed.
Rules restless_rules() {
    return load_rules({.overrides = {"water.sleep_after=120"}});
}

void report_cells(benchmark::State& state, int cells) {
    state.counters["cells"] = benchmark::Counter(cells, benchmark::Counter::kIsIterationInvariantRate);
}

/// The same two passes in floats, one cell at a time, and without even a test for land.
void scalar_float_loop(benchmark::State& state) {
    const WaterTuning tuning = restless_rules().tuning.water;
    const auto side = static_cast<int>(state.range(0));
    std::vector<float> heights(static_cast<std::size_t>(side) * side);
    std::vector<float> velocities = heights;
    const auto pull_toward = [&](bool inside, int cell, int offset) {
        return inside ? heights[cell + offset] - heights[cell] : 0;
    };
    for ([[maybe_unused]] auto iteration : state) {
        for (int cell = 0; cell < side * side; ++cell) {
            // A steady lift keeps the floats from decaying into denormals, which are slow.
            const float pull = tuning.spring * (heights[cell] - 1) + tuning.damping * velocities[cell];
            heights[cell] += velocities[cell];
            velocities[cell] -= pull;
        }
        for (int row = 0, cell = 0; row < side; ++row) {
            for (int column = 0; column < side; ++column, ++cell) {
                velocities[cell] +=
                    tuning.spread * (pull_toward(column > 0, cell, -1) + pull_toward(column + 1 < side, cell, 1) +
                                     pull_toward(row > 0, cell, -side) + pull_toward(row + 1 < side, cell, side));
            }
        }
        benchmark::ClobberMemory();
    }
    report_cells(state, side * side);
}

void kernel(benchmark::State& state, std::int64_t target) {
    const WaterTuning tuning = restless_rules().tuning.water;
    Surface surface{.width = static_cast<int>(state.range(0)), .depth = static_cast<int>(state.range(0))};
    surface.outline([](int /*column*/, int /*row*/) { return true; });
    Waves waves(surface);
    waves.strike(0, -1000);
    hwy::SetSupportedTargetsForTest(target);
    for ([[maybe_unused]] auto iteration : state) {
        waves.step(tuning);
    }
    hwy::SetSupportedTargetsForTest(0);
    report_cells(state, surface.cell_count());
}

/// Water with a splash on each surface.
Water splashed(const Level& level, const Tuning& tuning) {
    Water water(level, tuning);
    std::vector<Splash> splashes;
    for (const Surface& surface : water.surfaces()) {
        const auto cell =
            static_cast<int>(std::ranges::find_if(surface.flags, std::identity()) - surface.flags.begin());
        splashes.push_back({.surface = static_cast<std::uint16_t>(splashes.size()),
                            .x = static_cast<std::uint16_t>(cell % surface.width * splash_position_steps),
                            .y = static_cast<std::uint16_t>(cell / surface.width * splash_position_steps),
                            .velocity = -1000});
    }
    water.advance(tuning, 1, splashes);
    return water;
}

Level level_named(const std::string& name) {
    return name == "sea" ? square_sea(256) : load_game_map(name)->level;
}

/// What a splash that was not predicted costs a client at 300 ms, with every surface awake.
void rewind_water(benchmark::State& state, const std::string& map) {
    const Tuning tuning = restless_rules().tuning;
    const Level level = level_named(map);
    const Water confirmed = splashed(level, tuning);
    Water predicted = confirmed;
    for ([[maybe_unused]] auto iteration : state) {
        predicted = confirmed;
        for (Tick tick = 2; tick < 20; ++tick) {
            predicted.advance(tuning, tick, {});
        }
    }
}

void checksum(benchmark::State& state, const std::string& map) {
    const Level level = level_named(map);
    const Water water = splashed(level, Tuning());
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(water.checksum());
    }
}

void lay_out(benchmark::State& state, const std::string& map) {
    const Level level = level_named(map);
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(Water(level, Tuning()));
    }
}

/// 900 crates over a pool 64 m square, which fall in one row after another.
Level crate_pool() {
    MapText map;
    map.box({-32, -32, -9}, {32, 32, -8}).water({-32, -32, -8}, {32, 32, 0});
    for (int crate = 0; crate < 900; ++crate) {
        const int column = crate % 30;
        const int row = crate / 30;
        map.point_entity("item_crate", Vec3{static_cast<float>(column) - 14.5F, static_cast<float>(row) - 14.5F,
                                            1 + static_cast<float>(row) / 8} *
                                           2);
    }
    return load_level(map.text(), "crates.map");
}

/// Times one second of the whole simulation, water included, from `start` seconds after the crates fall.
void tick_with_900_crates(benchmark::State& state, int start) {
    const Level level = crate_pool();
    Simulation begun(level, load_rules({}));
    for (int tick = 0; tick < start * 60; ++tick) {
        begun.advance({});
    }
    Simulation simulation = begun;
    while (state.KeepRunningBatch(60)) {
        simulation = begun;
        for (int tick = 0; tick < 60; ++tick) {
            simulation.advance({});
        }
    }
    state.counters["asleep"] =
        static_cast<double>(std::ranges::count(simulation.state().crates, true, &CrateState::asleep));
}

bool register_kernels() {
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        const std::string name = std::string("kernel/") + hwy::TargetName(target);
        benchmark::RegisterBenchmark(name.c_str(), kernel, target)
            ->Arg(128)
            ->Arg(512)
            ->Unit(benchmark::kMicrosecond);
    }
    return true;
}

BENCHMARK(scalar_float_loop)->Arg(128)->Arg(512)->Unit(benchmark::kMicrosecond);
[[maybe_unused]] const bool kernels_registered = register_kernels();
BENCHMARK_CAPTURE(rewind_water, harbour, "harbour")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(rewind_water, sea, "sea")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(checksum, harbour, "harbour")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(checksum, sea, "sea")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(lay_out, harbour, "harbour")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(lay_out, sea, "sea")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(tick_with_900_crates, bobbing, 2)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(tick_with_900_crates, asleep, 25)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace breakwater
