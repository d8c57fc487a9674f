// server_cost SECONDS RUNS CASES QUAKE3_TOOL WALLED_MAP PLOT_FILE, as scripts/bench calls it. The last three may be
// empty.
#include <fmt/core.h>

#include <cstdio>

#include "shared/os/files.h"
#include "shared/os/log.h"
#include "shared/os/program.h"
#include "shared/text/input_error.h"
#include "tests/bench/cost/cost.h"

namespace breakwater::bench {
namespace {

struct Plan {
    Seconds seconds = 0;
    int runs = 0;
    std::string cases;
    std::string quake3_tool;
    std::string walled_map;
    std::string plot_file;
};

void print_row(std::string_view name, const Cost& cost) {
    fmt::print("  {:<11}{:7.2f} us{:7.1f} kB/s down{:5.1f} up{:7.1f} MiB{:6.1f} snapshots/s\n", name, cost.cpu_us,
               cost.down_bytes / 1000, cost.up_bytes / 1000, cost.memory_mib, cost.snapshots);
}

/// Alternates Breakwater, the floor and Quake 3, so that the machine's moods fall on all alike.
CurvePoint compare(const Plan& plan, const std::string& title, Load load, const std::string& quake3_map = "") {
    load.seconds = plan.seconds;
    std::vector<Cost> our_runs;
    std::vector<Cost> floor_runs;
    std::vector<Cost> quake3_runs;
    for (int run = 1; run <= plan.runs; ++run) {
        log_info(fmt::format("{}: run {} of {}", title, run, plan.runs));
        our_runs.push_back(measure_breakwater(load));
        floor_runs.push_back(measure_floor(load.players, our_runs.back(), plan.seconds));
        if (!plan.quake3_tool.empty() && !quake3_map.empty()) {
            quake3_runs.push_back(measure_quake3(plan.quake3_tool, quake3_map, load.players, plan.seconds));
        }
    }
    const Cost ours = median_of(our_runs);
    const Cost floor = median_of(floor_runs);
    fmt::print("{}, {} players, {} predicting\n", title, load.players, load.predicting);
    print_row("Breakwater", ours);
    fmt::print("  {:<11}p99 tick {:.2f} ms, {:.2f}% late, joined in {:.1f} s, {} water resyncs\n", "",
               ours.p99_tick_ms, 100 * ours.late_share, ours.join_seconds, ours.water_resyncs);
    fmt::print("  {:<11}{:7.2f} us: Breakwater takes {:.2f} times that\n", "bare ENet", floor.cpu_us,
               ours.cpu_us / floor.cpu_us);
    if (!quake3_runs.empty()) {
        const Cost quake3 = median_of(quake3_runs);
        print_row("Quake 3", quake3);
        fmt::print(
            "  Breakwater takes 1/{:.1f} of its CPU, 1/{:.2f} of its bytes down and 1/{:.1f} of its memory\n",
            quake3.cpu_us / ours.cpu_us, quake3.down_bytes / ours.down_bytes, quake3.memory_mib / ours.memory_mib);
    }
    std::fflush(stdout);
    return {load.players, ours, floor};
}

int run_plan(const Plan& plan) {
    const auto wants = [&](std::string_view name) { return plan.cases.find(name) != std::string::npos; };
    if (wants("open")) {
        compare(plan, "open", {.map = "harbour"}, "q3dm6ish");
    }
    if (wants("walled") && !plan.walled_map.empty()) {
        compare(plan, "walled", {.map = plan.walled_map, .preset = "quake"}, "oa_dm2");
    }
    if (wants("predicting")) {
        compare(plan, "open", {.map = "harbour", .predicting = 64});
    }
    if (wants("ocean")) {
        std::vector<CurvePoint> curve;
        for (int players = plan.plot_file.empty() ? 1024 : 64; players <= 1024; players *= 2) {
            curve.push_back(compare(plan, "ocean", {.map = "ocean", .players = players, .predicting = 8}));
        }
        if (!plan.plot_file.empty()) {
            write_file_atomically(plan.plot_file, plot_of(curve));
        }
    }
    if (wants("crowd")) {
        compare(plan, "crowd on harbour", {.map = "harbour", .players = 1024, .predicting = 8});
    }
    return 0;
}

int run(const std::vector<std::string>& words) {
    if (words.size() == 3 && words[0] == "floor-server") {
        return run_floor_server(std::stoi(words[1]), std::stoi(words[2]));
    }
    if (words.size() == 4 && words[0] == "floor-clients") {
        return run_floor_clients(std::stoi(words[1]), std::stoi(words[2]), std::stoi(words[3]));
    }
    if (words.size() != 6) {
        throw InputError("run this through scripts/bench");
    }
    return run_plan({std::stod(words[0]), std::stoi(words[1]), words[2], words[3], words[4], words[5]});
}

}  // namespace
}  // namespace breakwater::bench

int main(int count, char** arguments) {
    return breakwater::run_program("server_cost",
                                   [&] { return breakwater::bench::run({arguments + 1, arguments + count}); });
}
