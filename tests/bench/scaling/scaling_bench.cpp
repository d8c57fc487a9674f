// How the cost grows with ten times the lab's clients, and with ten times the crates in a stack.
#include <benchmark/benchmark.h>

#include "shared/settings/game_setup.h"
#include "shared/sim/simulation.h"
#include "tests/lab/scenario/play.h"
#include "tests/support/map_text.h"

namespace breakwater {
namespace {

void lab_clients_on_harbour(benchmark::State& timer, const char* behaviour) {
    lab::Scenario scenario{.map = load_game_map("harbour"), .rules = load_rules({}), .seconds = 10};
    scenario.clients.resize(timer.range(), {.behaviour = behaviour});
    while (timer.KeepRunning()) {
        benchmark::DoNotOptimize(lab::play(scenario, {}));
    }
}

/// Each crate starts a little above the one below, so the stack falls, settles and goes to sleep.
void crates_in_a_stack(benchmark::State& timer) {
    constexpr float spacing = 1.02F;
    testing::MapText text;
    text.floor().spawn({10, 0, 0});
    for (int crate = 0; crate < timer.range(); ++crate) {
        text.point_entity("item_crate", {0, 0, 0.5F + spacing * static_cast<float>(crate)}, {{"size", "32"}});
    }
    const auto map = parse_game_map("stack", text.text());
    const Rules rules = load_rules({});
    const int ticks = 10 * rules.tuning.tick_rate;
    while (timer.KeepRunning()) {
        Simulation simulation(map->level, rules);
        for (int tick = 0; tick < ticks; ++tick) {
            simulation.advance({}, {});
        }
    }
    // Untimed: how many crates move on the mean tick.
    Simulation simulation(map->level, rules);
    double moving = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        const std::vector<CrateState> before = simulation.state().crates;
        simulation.advance({}, {});
        for (const CrateState& crate : simulation.state().crates) {
            moving += crate.position != find_by_id(before, crate.id)->position ? 1 : 0;
        }
    }
    timer.counters["moving"] = moving / ticks;
}

BENCHMARK_CAPTURE(lab_clients_on_harbour, wander, "wander")->Arg(6)->Arg(60)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(lab_clients_on_harbour, fight, "fight")->Arg(6)->Arg(60)->Unit(benchmark::kMillisecond);
BENCHMARK(crates_in_a_stack)->Arg(10)->Arg(100)->Arg(1000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace breakwater
