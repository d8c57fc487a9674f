// What a correction costs a client: 18 ticks stepped again, among 64 players, with the water moving. A splash
// that the client did not foresee makes it step the water again too.
#include <benchmark/benchmark.h>

#include "client/prediction/predictor.h"
#include "shared/brains/brains.h"
#include "shared/net/packing.h"
#include "shared/settings/game_setup.h"
#include "shared/sim/simulation.h"

namespace breakwater {
namespace {

constexpr int player_count = 64;
constexpr int rewound_ticks = 18;

/// Plays the load pattern for a while, and returns player 0's controller for the prediction to go on with.
std::unique_ptr<Controller> play_crowd(Simulation& simulation) {
    std::vector<std::unique_ptr<Controller>> brains;
    std::vector<Command> joins;
    for (EntityId id = 0; id < player_count; ++id) {
        brains.push_back(make_brain("load", 1, id));
        joins.push_back({CommandKind::join, id});
    }
    std::vector<Input> inputs(player_count);
    for (int tick = 0; tick < 600; ++tick) {
        for (int id = 0; id < player_count; ++id) {
            inputs[id] = next_input(inputs[id], brains[id]->next({}));
        }
        simulation.advance(inputs, tick == 0 ? joins : std::vector<Command>());
    }
    return std::move(brains.front());
}

/// A splash on the first surface's first wet cell.
Splash splash_on(const Water& water) {
    const Surface& surface = water.surfaces().front();
    const auto cell = std::ranges::find_if(surface.flags, std::identity()) - surface.flags.begin();
    return {.x = static_cast<std::uint16_t>(cell % surface.width * splash_position_steps),
            .y = static_cast<std::uint16_t>(cell / surface.width * splash_position_steps),
            .velocity = -1000};
}

void rewind_18_ticks(benchmark::State& timer, const char* map_name, bool has_missed_a_splash) {
    const auto map = load_game_map(map_name);
    const RulesTimeline rules(load_rules({}));
    Simulation simulation(map->level, *rules.at(0));
    const std::unique_ptr<Controller> controller = play_crowd(simulation);
    const State& truth = simulation.state();
    if (simulation.water().is_still()) {
        timer.SkipWithError("nobody splashed");
        return;
    }

    Start start{.tick = truth.tick, .devices = truth.devices};
    for (const PlayerState& other : std::span(truth.players).subspan(1)) {
        start.entities.push_back(pack(entity_of(other)));
    }
    Predictor predictor(map->level, rules, 0, truth.seed, start);
    predictor.water().add_keyframe(simulation.water().keyframe(), truth.tick);
    Predictor::Verdict verdict{.tick = truth.tick, .player = truth.players.front()};
    predictor.reconcile(verdict);
    Input input;
    for (int tick = 0; tick < rewound_ticks; ++tick) {
        predictor.predict(input = next_input(input, controller->next({})));
    }
    const std::array splashes{splash_on(simulation.water())};
    while (timer.KeepRunning()) {
        if (has_missed_a_splash) {
            predictor.water().confirmed().advance(simulation.rules().tuning, truth.tick, splashes);
        }
        ++verdict.player->event_count;
        if (!predictor.reconcile(verdict)) {
            timer.SkipWithError("the client did not rewind");
        }
    }
}

BENCHMARK_CAPTURE(rewind_18_ticks, harbour, "harbour", false)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(rewind_18_ticks, harbour_after_a_splash, "harbour", true)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(rewind_18_ticks, ocean, "ocean", false)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(rewind_18_ticks, ocean_after_a_splash, "ocean", true)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace breakwater
