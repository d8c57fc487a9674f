// What a map costs to load, how that grows with its size, and what a query costs.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdlib>
#include <new>

#include "shared/math/random.h"
#include "shared/os/clock.h"
#include "shared/os/files.h"
#include "shared/text/text.h"
#include "shared/world/level.h"
#include "tests/support/paths.h"

namespace {

std::size_t heap_bytes = 0;
std::size_t peak_heap_bytes = 0;

/// Each block starts with its size, so that the heap can be counted without the allocator's help.
constexpr std::size_t block_header = alignof(std::max_align_t);

}  // namespace

[[gnu::noinline]] void* operator new(std::size_t size) {
    void* block = std::malloc(size + block_header);
    if (block == nullptr) {
        throw std::bad_alloc();
    }
    *static_cast<std::size_t*>(block) = size;
    heap_bytes += size;
    peak_heap_bytes = std::max(peak_heap_bytes, heap_bytes);
    return static_cast<char*>(block) + block_header;
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    if (memory != nullptr) {
        void* block = static_cast<char*>(memory) - block_header;
        heap_bytes -= *static_cast<std::size_t*>(block);
        std::free(block);
    }
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    operator delete(memory);
}

namespace breakwater {
namespace {

/// A bundled map or a sample, or nothing once `state` has been told that it is absent.
std::string map_text(benchmark::State& state, const std::string& name) {
    for (const std::string& path :
         {testing::source_path("assets/maps/" + name), testing::sample_path("maps/" + name)}) {
        if (file_exists(path)) {
            return decoded_text(read_file(path, max_map_bytes));
        }
    }
    state.SkipWithError("the sample maps are absent");
    return "";
}

/// The map again, `units` further along X and with names of its own. It must have one face or key to a line.
std::string shifted_copy(std::string_view text, int units) {
    std::string copy;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        std::string_view before;
        for (std::string_view word : split_words(line)) {
            if (before == "(" || before == "\"origin\"" || before == "\"target\"" || before == "\"targetname\"") {
                copy += word.starts_with('"') ? "\"" : "";
                word.remove_prefix(word.starts_with('"') ? 1 : 0);
                const std::optional<double> x = parse_number(word);
                copy += x ? std::to_string(*x + units) : std::to_string(units).append(word);
            } else {
                copy += word;
            }
            copy += ' ';
            before = word;
        }
        copy += '\n';
    }
    return copy;
}

struct LoadCost {
    Seconds time = 0;
    double peak_bytes = 0;
    double kept_bytes = 0;
};

LoadCost cost_of_loading(const std::string& text) {
    const std::size_t heap_before = peak_heap_bytes = heap_bytes;
    const Seconds start = process_cpu_time();
    const Level level = load_level(text, "bench.map");
    return {process_cpu_time() - start, static_cast<double>(peak_heap_bytes - heap_before),
            static_cast<double>(heap_bytes - heap_before)};
}

void load(benchmark::State& state, const char* name) {
    const std::string text = map_text(state, name);
    LoadCost cost;
    for ([[maybe_unused]] auto round : state) {
        cost = cost_of_loading(text);
    }
    state.counters["peak_bytes"] = cost.peak_bytes;
    state.counters["kept_bytes"] = cost.kept_bytes;
}

/// Ten copies side by side against one, in alternating runs.
void load_ten_times_as_much(benchmark::State& state, const char* name) {
    const std::string text = map_text(state, name);
    const std::string one = shifted_copy(text, 16'384);
    std::string ten;
    for (int copy = 0; copy < 10; ++copy) {
        ten += shifted_copy(text, (copy - 5) * 16'384);
    }
    std::vector<double> time_ratios;
    for ([[maybe_unused]] auto round : state) {
        const LoadCost small = cost_of_loading(one);
        const LoadCost large = cost_of_loading(ten);
        time_ratios.push_back(large.time / small.time);
        std::ranges::sort(time_ratios);
        state.counters["time_ratio"] = time_ratios[time_ratios.size() / 2];
        state.counters["memory_ratio"] = large.peak_bytes / small.peak_bytes;
    }
}

/// Bodies on the ground wherever a random walk from the spawns takes them.
std::vector<Box> bodies_in(const Level& level) {
    Random random(1);
    std::vector<Box> bodies;
    Box body;
    while (bodies.size() < 1024) {
        if (bodies.size() % 16 == 0) {
            const Spawn& spawn = level.spawns[random.below(static_cast<int>(level.spawns.size()))];
            body = Box::standing_on(spawn.feet + Vec3{0, 0, 0.3F}, {1, 1, 1.75F});
        }
        for (const Vec3 motion :
             {Vec3{0, 0, 1}, Vec3{random.between(-8, 8), random.between(-8, 8), 0}, Vec3{0, 0, -9}}) {
            body = body.moved(motion * level.brushes.sweep(body, motion, blocks_players).fraction);
        }
        bodies.push_back(body);
    }
    return bodies;
}

template <typename Query>
void time_query(benchmark::State& state, const char* name, Query query) {
    const std::string text = map_text(state, name);
    if (text.empty()) {
        return;
    }
    const Level level = load_level(text, name);
    const std::vector<Box> bodies = bodies_in(level);
    std::size_t next = 0;
    for ([[maybe_unused]] auto round : state) {
        const Box& body = bodies[next++ % bodies.size()];
        benchmark::DoNotOptimize(query(level.brushes, body, bodies[next * 37 % bodies.size()].centre()));
    }
}

/// What a tick asks: one gathering, then a sweep along, up and down.
void three_sweeps(benchmark::State& state, const char* name) {
    time_query(state, name, [](const BrushSet& brushes, const Box& body, Vec3 /*elsewhere*/) {
        const NearbyBrushes nearby(brushes, body.grown({0.3F, 0.3F, 0.6F}), blocks_players);
        return nearby.sweep(body, {0.2F, 0.1F, 0}).fraction + nearby.sweep(body, {0, 0, 0.5F}).fraction +
               nearby.sweep(body, {0, 0, -0.5F}).fraction;
    });
}

void line_of_sight(benchmark::State& state, const char* name) {
    time_query(state, name, [](const BrushSet& brushes, const Box& body, Vec3 elsewhere) {
        return brushes.sweep({body.centre(), body.centre()}, elsewhere - body.centre(), layer_solid).fraction;
    });
}

BENCHMARK_CAPTURE(load, harbour, "harbour.map")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(load, lq_e2m4, "lq_e2m4.map")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(load_ten_times_as_much, lq_e2m4, "lq_e2m4.map")->Unit(benchmark::kMillisecond)->Iterations(7);
BENCHMARK_CAPTURE(three_sweeps, harbour, "harbour.map");
BENCHMARK_CAPTURE(three_sweeps, id_dm3, "id_dm3.map");
BENCHMARK_CAPTURE(three_sweeps, lq_e2m4, "lq_e2m4.map");
BENCHMARK_CAPTURE(three_sweeps, oa_kaos, "oa_kaos.map");
BENCHMARK_CAPTURE(line_of_sight, harbour, "harbour.map");
BENCHMARK_CAPTURE(line_of_sight, oa_dm2, "oa_dm2.map");

}  // namespace
}  // namespace breakwater
