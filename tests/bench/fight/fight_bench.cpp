#include <benchmark/benchmark.h>

#include <chrono>

#include "shared/math/random.h"
#include "shared/settings/game_setup.h"
#include "shared/sim/fight/hits.h"
#include "shared/sim/water/water.h"
#include "tests/support/map_text.h"

namespace breakwater::testing {
namespace {

using BenchClock = std::chrono::steady_clock;

/// Each player stays near a place on a 3 m grid, and attacks twice a second with the longest rewind.
Input brawling_input(const Input& previous, Random& random) {
    constexpr double presses_per_tick = 1.0 / 30;
    const Buttons tapped = random.chance(presses_per_tick) ? bit(static_cast<Button>(random.below(4))) : 0;
    Input input = next_input(previous, {.forward = 0.5F, .yaw = to_degrees(previous.yaw) + 6.0, .tapped = tapped});
    input.view_delay = 18 * view_delay_steps;
    return input;
}

/// The time is HitJudge::resolve's alone. `share_of_step` compares it with step() in the same run.
void judge_hits(benchmark::State& bench) {
    const auto players = static_cast<EntityId>(bench.range(0));
    const auto map = parse_game_map("floor", MapText().floor(1000).text());
    Rules rules = load_rules({});
    for (Move& move : rules.moves.moves) {
        move.damage = 0;
    }
    std::vector<Command> commands;
    for (EntityId id = 0; id < players; ++id) {
        const std::div_t place = std::div(id, 32);
        commands.push_back({CommandKind::join, id});
        commands.push_back(
            {CommandKind::place, id, Vec3{static_cast<float>(place.rem), static_cast<float>(place.quot), 0} * 3});
    }
    const Water water(map->level, rules.tuning);
    State state = initial_state(map->level, rules, 1, 0);
    Others others;
    const Surroundings surroundings{map->level, rules, water, others};
    StepOutput output;
    HitJudge judge;
    Random random(1);
    std::vector<Input> inputs(players);
    step(surroundings, state, inputs, commands, output);
    std::chrono::duration<double> stepping{};
    std::chrono::duration<double> judging{};
    for ([[maybe_unused]] const auto round : bench) {
        for (Input& input : inputs) {
            input = brawling_input(input, random);
        }
        const auto start = BenchClock::now();
        others.rebuild(rules.tuning, state);
        step(surroundings, state, inputs, {}, output);
        const auto stepped = BenchClock::now();
        judge.resolve(surroundings, state, inputs, output);
        const std::chrono::duration<double> spent = BenchClock::now() - stepped;
        bench.SetIterationTime(spent.count());
        stepping += stepped - start;
        judging += spent;
    }
    bench.counters["share_of_step"] = judging / stepping;
}

BENCHMARK(judge_hits)->Arg(64)->Arg(max_players)->Iterations(600)->UseManualTime()->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace breakwater::testing
