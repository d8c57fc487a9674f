#include <benchmark/benchmark.h>

#include "shared/settings/game_setup.h"
#include "shared/sim/simulation.h"
#include "tests/shared/sim/movement/random_play.h"
#include "tests/support/paths.h"

namespace breakwater::testing {
namespace {

using InputRow = std::vector<Input>;

std::vector<InputRow> random_inputs(int players, int ticks) {
    std::vector<InputRow> rows(ticks, InputRow(players));
    for (int player = 0; player < players; ++player) {
        RandomPlay play(player);
        for (InputRow& row : rows) {
            row[player] = play.next();
        }
    }
    return rows;
}

/// Others::rebuild() and all of step(), with the fight, the devices and the crates, for each player and tick.
void player_tick(benchmark::State& bench, const std::string& path, const char* preset) {
    if (path.empty()) {
        bench.SkipWithError("the sample maps are absent");
        return;
    }
    const auto players = static_cast<int>(bench.range(0));
    const std::shared_ptr<const GameMap> map = load_game_map(path);
    const Rules rules = load_rules({.preset = preset});
    const Water water(map->level, rules.tuning);
    const std::vector<InputRow> inputs = random_inputs(players, 200'000 / players + 600);
    std::vector<Command> joins;
    joins.reserve(players);
    for (int player = 0; player < players; ++player) {
        joins.push_back({.kind = CommandKind::join, .player = static_cast<EntityId>(player)});
    }
    State state = initial_state(map->level, rules, 1, 0);
    Others others;
    StepOutput output;
    const Surroundings surroundings{map->level, rules, water, others};
    step(surroundings, state, {}, joins, output);
    for ([[maybe_unused]] const auto round : bench) {
        others.rebuild(rules.tuning, state);
        step(surroundings, state, inputs[state.tick % std::ssize(inputs)], {}, output);
    }
    bench.counters["per_player"] = {static_cast<double>(players),
                                    benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}

BENCHMARK_CAPTURE(player_tick, id_dm3, sample_path("maps/id_dm3.map"), "quake")->Arg(1)->Arg(16)->Arg(64);
BENCHMARK_CAPTURE(player_tick, lq_e2m4, sample_path("maps/lq_e2m4.map"), "quake")->Arg(1)->Arg(16)->Arg(64);
BENCHMARK_CAPTURE(player_tick, harbour, "harbour", "arena")->Arg(1)->Arg(64)->Arg(max_players);

}  // namespace
}  // namespace breakwater::testing
