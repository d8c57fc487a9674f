// The cost of a whole frame at 640 x 360. With a software renderer, the process's CPU time includes the shading.
#include <benchmark/benchmark.h>

#include "client/render/renderer.h"
#include "client/render/scene/composer.h"
#include "tests/client/render/support/offscreen.h"
#include "tests/client/render/support/stage.h"
#include "tests/support/map_text.h"

namespace breakwater {
namespace {

constexpr Seconds frame_time = 1.0 / 30;

/// The players all stand in view of the first, and hop in the pool, so that the water is never still.
testing::Stage harbour_with(std::int64_t players) {
    testing::Stage stage(load_game_map("harbour"));
    stage.add_crowd(static_cast<int>(players));
    for (std::int64_t player = 1; player < players; ++player) {
        stage.controls(static_cast<EntityId>(player)).up = 1;
    }
    return stage;
}

void draw_frames(benchmark::State& state, testing::Stage& stage, Quality quality, View view) {
    constexpr int width = 640;
    constexpr int height = 360;
    const testing::Offscreen window(width, height);
    if (!window.failure().empty()) {
        state.SkipWithError(window.failure().c_str());
        return;
    }
    Renderer renderer;
    const auto next_frame = [&] {
        Frame frame = stage.advance(frame_time);
        frame.view = view;
        frame.quality = quality;
        frame.width = width;
        frame.height = height;
        return frame;
    };
    // The first frames compile the shaders and bake the light.
    for (int frame = 0; frame < 20; ++frame) {
        renderer.draw(next_frame());
    }
    testing::Offscreen::finish();
    double draw_calls = 0;
    double triangles = 0;
    for ([[maybe_unused]] auto iteration : state) {
        state.PauseTiming();
        const Frame frame = next_frame();
        state.ResumeTiming();
        const FrameReport& report = renderer.draw(frame);
        testing::Offscreen::finish();
        draw_calls += report.draw_calls;
        triangles += report.triangles;
    }
    state.counters["draw_calls"] = {draw_calls, benchmark::Counter::kAvgIterations};
    state.counters["triangles"] = {triangles, benchmark::Counter::kAvgIterations};
}

void harbour_frame(benchmark::State& state, Quality quality) {
    testing::Stage stage = harbour_with(state.range(0));
    draw_frames(state, stage, quality, View::first);
}

/// One player hops in a square sea.
void sea_frame(benchmark::State& state) {
    const float half = static_cast<float>(state.range(0)) / 2;
    testing::MapText map;
    map.box({-half, -half, -9}, {half, half, -8}, "sand").water({-half, -half, -8}, {half, half, 0});
    testing::Stage stage(parse_game_map("sea", map.text()));
    stage.controls(stage.add_player({0, 0, 1})).up = 1;
    draw_frames(state, stage, Quality::low, View::third);
}

/// The part of a frame that no GPU takes over: the camera, the animation and the effects.
void compose_scene(benchmark::State& state) {
    testing::Stage stage = harbour_with(state.range(0));
    render::Composer composer;
    for ([[maybe_unused]] auto iteration : state) {
        state.PauseTiming();
        const Frame frame = stage.advance(frame_time);
        state.ResumeTiming();
        const render::Picture* picture = &composer.compose(frame, render::Moment(frame));
        benchmark::DoNotOptimize(picture);
    }
}

void time_frames(benchmark::internal::Benchmark* benchmark) {
    benchmark->MeasureProcessCPUTime()->UseRealTime()->Iterations(60)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(harbour_frame, low, Quality::low)->ArgName("players")->Arg(4)->Arg(64)->Apply(time_frames);
BENCHMARK_CAPTURE(harbour_frame, medium, Quality::medium)->ArgName("players")->Arg(64)->Apply(time_frames);
BENCHMARK(sea_frame)->ArgName("metres")->Arg(32)->Arg(512)->Apply(time_frames);
BENCHMARK(compose_scene)->ArgName("players")->Arg(64)->Apply(time_frames);

}  // namespace
}  // namespace breakwater
