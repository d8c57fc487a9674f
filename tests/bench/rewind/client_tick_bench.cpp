// What a whole tick costs a client in a six-player polo match at 150 ms: its snapshot, its rewinds, its input and
// one view of the world. The bot's thinking and the simulated link are counted too.
#include <benchmark/benchmark.h>

#include <algorithm>

#include "server/modes/modes.h"
#include "shared/brains/brains.h"
#include "shared/os/clock.h"
#include "tests/lab/match/virtual_match.h"

namespace breakwater {
namespace {

constexpr int polo_players = 6;

/// In ms, one for each tick of each client.
std::vector<double> tick_costs_in_polo() {
    lab::VirtualMatch match({load_game_map("lido"), load_rules({.mode = "polo"}), make_mode("polo")});
    std::vector<double> costs;
    std::vector<Seconds> this_tick(polo_players);
    Seconds last_reading = 0;
    // The lab runs one thing at a time, so all the time since the last reading went on the client just updated.
    const auto charge = [&](int client) {
        const Seconds now = process_cpu_time();
        this_tick[client] += now - last_reading;
        last_reading = now;
    };
    for (int client = 0; client < polo_players; ++client) {
        match.add_client({.controller = make_brain("polo", 1, client),
                          .link = {.latency_ms = 150},
                          .options = {.find_cause = [](const Dispute&) { return MismatchCause::unproven; }}});
        match.watch_client(client, [&charge, client](Seconds) { charge(client); });
    }
    match.run_for(5);
    std::ranges::fill(this_tick, 0);
    WorldView view;
    last_reading = process_cpu_time();
    match.run_for(120, [&] {
        last_reading = process_cpu_time();
        for (int client = 0; client < polo_players; ++client) {
            match.client(client).view(match.now(), view);
            charge(client);
            costs.push_back(1000 * this_tick[client]);
            this_tick[client] = 0;
        }
    });
    return costs;
}

void client_tick_in_polo(benchmark::State& timer) {
    while (timer.KeepRunning()) {
        std::vector<double> costs = tick_costs_in_polo();
        std::ranges::sort(costs);
        timer.counters["p50_ms"] = costs[costs.size() / 2];
        timer.counters["p99_ms"] = costs[costs.size() * 99 / 100];
    }
}

BENCHMARK(client_tick_in_polo)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace breakwater
