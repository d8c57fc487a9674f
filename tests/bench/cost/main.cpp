// server_cost SECONDS RUNS CASES QUAKE3_TOOL WALLED_MAP PLOT_FILE BASELINE, as scripts/bench calls it. The last
// four may be empty.
#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <functional>

#include "shared/os/files.h"
#include "shared/os/log.h"
#include "shared/os/program.h"
#include "shared/text/input_error.h"
#include "tests/bench/cost/cost.h"
#include "tests/lab/plot/plot.h"

namespace breakwater::bench {
namespace {

struct Plan {
    Seconds seconds = 0;
    int runs = 0;
    std::string cases;
    std::string quake3_tool;
    std::string walled_map;
    std::string plot_file;
    std::string baseline;  ///< The folder of another build's programs.
};

/// One of the things that a case compares.
struct Contender {
    std::string name;
    /// Runs it once. It is given the first contender's latest run, so that bare ENet can match its packet sizes.
    std::function<Cost(const Cost& first)> measure;
    std::vector<Cost> runs;
};

class Case {
public:
    Case(const Plan& plan, std::string title, Load load)
        : plan_(plan), title_(std::move(title)), load_(std::move(load)) {
        load_.seconds = plan.seconds;
    }

    Case& with(std::string name, Clients clients, const std::string& programs = "") {
        Load load = load_;
        load.clients = clients;
        load.programs = programs;
        contenders_.push_back(
            {std::move(name), [load](const Cost& /*first*/) { return measure_breakwater(load); }});
        return *this;
    }

    /// The other build's bots simulate nothing, so they have no neighbours. Those of release 0.1.0 are plain.
    Case& with_baseline() {
        return plan_.baseline.empty() ? *this : with("baseline", Clients::sealed, plan_.baseline);
    }

    Case& with_floor() {
        contenders_.push_back({"bare ENet", [this](const Cost& first) {
                                   return measure_floor(load_.players, first, plan_.seconds);
                               }});
        return *this;
    }

    Case& with_quake3(const std::string& map) {
        if (!plan_.quake3_tool.empty()) {
            contenders_.push_back({"Quake 3", [this, map](const Cost& /*first*/) {
                                       return measure_quake3(plan_.quake3_tool, map, load_.players, plan_.seconds);
                                   }});
        }
        return *this;
    }

    /// The contenders take turns, so that the machine's changing load affects all alike. Returns their medians.
    std::vector<Cost> run() {
        for (int run = 1; run <= plan_.runs; ++run) {
            log_info(fmt::format("{}: run {} of {}", title_, run, plan_.runs));
            for (Cost first; Contender & contender : contenders_) {
                contender.runs.push_back(contender.measure(first));
                first = contenders_.front().runs.back();
            }
        }
        fmt::print("{}, {} players\n", title_, load_.players);
        std::vector<Cost> medians;
        for (const Contender& contender : contenders_) {
            medians.push_back(median_of(contender.runs));
            print_row(contender, medians.back(), medians.front());
        }
        std::fflush(stdout);
        return medians;
    }

private:
    void print_row(const Contender& contender, const Cost& cost, const Cost& first) const {
        const auto [least, most] = std::ranges::minmax(contender.runs, {}, &Cost::cpu_us);
        fmt::print("  {:<11}{:6.2f} us ({:.2f} to {:.2f}), x {:.2f}", contender.name, cost.cpu_us, least.cpu_us,
                   most.cpu_us, cost.cpu_us / first.cpu_us);
        if (cost.down_bytes > 0) {
            fmt::print("; {:.2f} kB/s down, x {:.2f}; {:.2f} up; {:.0f} MiB", cost.down_bytes / 1000,
                       cost.down_bytes / first.down_bytes, cost.up_bytes / 1000, cost.memory_mib);
        }
        if (cost.p99_tick_ms > 0 && load_.players > 64) {
            fmt::print(
                "\n  {:<11}p99 tick {:.2f} ms, {:.2f}% late, {:.1f} snapshots/s and {:.1f} at the least, "
                "joined in {:.1f} s, {} water resyncs",
                "", cost.p99_tick_ms, 100 * cost.late_share, cost.snapshots, cost.fewest_snapshots,
                cost.join_seconds, cost.water_resyncs);
        }
        fmt::print("\n");
    }

    const Plan& plan_;
    std::string title_;
    Load load_;
    std::vector<Contender> contenders_;
};

void compare_with_quake3(const Plan& plan, const std::string& title, const Load& load,
                         const std::string& quake3_map) {
    Case(plan, title, load)
        .with("predicting", Clients::predicting)
        .with("sealed", Clients::sealed)
        .with("plain", Clients::plain)
        .with_baseline()
        .with_floor()
        .with_quake3(quake3_map)
        .run();
}

/// A crowd in which only 8 clients predict, as one core cannot run more of those.
Load crowd_on(const std::string& map, int players = 1024) {
    return {.map = map, .players = players, .also_predicting = 8};
}

int run_plan(const Plan& plan) {
    const auto wants = [&](std::string_view name) { return plan.cases.find(name) != std::string::npos; };
    if (wants("open")) {
        compare_with_quake3(plan, "open", {.map = "harbour"}, "q3dm6ish");
    }
    if (wants("walled") && !plan.walled_map.empty()) {
        compare_with_quake3(plan, "walled", {.map = plan.walled_map, .preset = "quake"}, "oa_dm2");
    }
    if (wants("web")) {
        Case(plan, "web", {.map = "harbour"})
            .with("ENet", Clients::predicting)
            .with("WebSocket", Clients::browsers)
            .run();
    }
    if (wants("ocean")) {
        lab::Plot plot{.title = "Server CPU for each player on each tick",
                       .x_unit = "players",
                       .y_unit = "microseconds",
                       .x_doubles = true,
                       .series = {{"Breakwater", "measure"}, {"bare ENet", "mean"}}};
        for (int players = plan.plot_file.empty() ? 1024 : 64; players <= 1024; players *= 2) {
            const std::vector<Cost> costs =
                Case(plan, "ocean", crowd_on("ocean", players)).with("sealed", Clients::sealed).with_floor().run();
            plot.series.front().points.push_back({static_cast<double>(players), costs.front().cpu_us});
            plot.series.back().points.push_back({static_cast<double>(players), costs.back().cpu_us});
        }
        if (!plan.plot_file.empty()) {
            write_file_atomically(plan.plot_file, lab::draw_plot_file(plot));
        }
    }
    if (wants("crowd")) {
        Case(plan, "crowd on harbour", crowd_on("harbour")).with("sealed", Clients::sealed).with_floor().run();
    }
    if (wants("busy")) {
        Load load = crowd_on("ocean");
        load.has_busy_loop = true;
        Case(plan, "ocean beside a busy loop", load).with("sealed", Clients::sealed).run();
    }
    return 0;
}

int run(const std::vector<std::string>& words) {
    if (words.size() == 4 && words[0] == "floor-server") {
        return run_floor_server(std::stoi(words[1]), std::stoi(words[2]), std::stod(words[3]));
    }
    if (words.size() == 4 && words[0] == "floor-clients") {
        return run_floor_clients(std::stoi(words[1]), std::stoi(words[2]), std::stoi(words[3]));
    }
    if (words.size() != 7) {
        throw InputError("run this through scripts/bench");
    }
    return run_plan({std::stod(words[0]), std::stoi(words[1]), words[2], words[3], words[4], words[5], words[6]});
}

}  // namespace
}  // namespace breakwater::bench

int main(int count, char** arguments) {
    return breakwater::run_program("server_cost",
                                   [&] { return breakwater::bench::run({arguments + 1, arguments + count}); });
}
