#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <nlohmann/json.hpp>
#include <thread>

#include "shared/os/child_process.h"
#include "shared/os/clock.h"
#include "shared/os/files.h"
#include "shared/os/program.h"
#include "shared/text/text.h"
#include "tests/bench/cost/cost.h"

namespace breakwater::bench {
namespace {

using Json = nlohmann::json;
using Words = std::vector<std::string>;

constexpr double ticks_per_second = 60;
constexpr Seconds warm_up = 2;
constexpr Seconds patience = 90;

/// ENet's header on a datagram with one unsequenced packet.
constexpr double enet_header_bytes = 10;

Words on_core(unsigned core, Words command) {
    command.insert(command.begin(), {"taskset", "--cpu-list", std::to_string(core)});
    return command;
}

Words on_server_core(Words command) {
    return on_core(std::thread::hardware_concurrency() - 1, std::move(command));
}

/// Waits for `marker` on a program's standard error, and returns the rest of that line.
std::string await(ChildProcess& program, std::string_view marker) {
    std::string log;
    for (const Seconds end = steady_now() + patience; steady_now() < end && !program.wait(0.02);) {
        log += program.take_errors();
        if (const std::size_t at = log.find(marker);
            at != std::string::npos && log.find('\n', at) != std::string::npos) {
            return log.substr(at + marker.size(), log.find('\n', at) - at - marker.size());
        }
    }
    throw std::runtime_error(fmt::format("a program never said '{}': {}{}", marker, log, program.take_errors()));
}

Json output_of(ChildProcess& program, Seconds limit) {
    if (program.wait(limit) != 0) {
        throw std::runtime_error("a program failed: " + program.take_errors());
    }
    return Json::parse(program.take_output());
}

double number_in(const std::string& path, std::size_t word) {
    return parse_number(split_words(read_file(path, 4096)).at(word)).value_or(0);
}

Seconds cpu_time_of(const ChildProcess& program) {
    const std::string tasks = fmt::format("/proc/{}/task", program.id());
    double nanoseconds = 0;
    for (const std::string& thread : list_folder(tasks)) {
        nanoseconds += number_in(fmt::format("{}/{}/schedstat", tasks, thread), 0);
    }
    return nanoseconds / 1e9;
}

Cost watch(ChildProcess& server, int players, Seconds seconds) {
    server.wait(warm_up);
    const Seconds start = steady_now();
    const Seconds cpu_before = cpu_time_of(server);
    if (server.wait(seconds)) {
        throw std::runtime_error("the server stopped: " + server.take_errors());
    }
    constexpr double pages_per_mib = 256;
    return {
        .cpu_us = 1e6 * (cpu_time_of(server) - cpu_before) / (steady_now() - start) / ticks_per_second / players,
        .memory_mib = number_in(fmt::format("/proc/{}/statm", server.id()), 1) / pages_per_mib};
}

Words with_flags_of(Clients kind, Words command) {
    if (kind == Clients::sealed || kind == Clients::plain) {
        command.emplace_back("--no-predict");
    }
    if (kind == Clients::plain || kind == Clients::browsers) {
        command.emplace_back(kind == Clients::plain ? "--plain" : "--websocket");
    }
    return command;
}

/// Some bots of one kind.
class Group {
public:
    Group(const std::string& programs, const std::string& address, const std::string& name, int count, Clients kind)
        : program_(on_core(
              0, with_flags_of(kind, {programs + "/breakwater-bots", "--connect", address, "--name", name,
                                      "--count", std::to_string(count), "--behaviour", "load", "--json"}))) {
        await(program_, " joined ");
        joined_at_ = steady_now();
    }

    void stop() {
        seconds_ = steady_now() - joined_at_;
        program_.request_stop();
    }

    void add_to(Cost& cost, int players) {
        const Json output = output_of(program_, patience);
        for (const Json& client : output.at("clients")) {
            cost.down_bytes += client.at("down_bytes_per_second").get<double>() / players;
            cost.up_bytes += client.at("up_bytes_per_second").get<double>() / players;
            const double snapshots = client.at("snapshots").get<double>() / seconds_;
            cost.snapshots += snapshots / players;
            cost.fewest_snapshots = std::min(cost.fewest_snapshots, snapshots);
            cost.water_resyncs += client.at("water_resyncs").get<double>();
        }
    }

private:
    ChildProcess program_;
    Seconds joined_at_ = 0;
    Seconds seconds_ = 0;
};

std::string packet_bytes_for(double bytes_per_second) {
    return std::to_string(static_cast<int>(bytes_per_second / ticks_per_second - enet_header_bytes));
}

}  // namespace

Cost measure_breakwater(const Load& load) {
    const std::string scratch = sibling_program("../bench-data");
    const std::string stats_file = scratch + "/stats.json";
    const std::string programs = load.programs.empty() ? sibling_program("") : load.programs;
    const bool is_web = load.clients == Clients::browsers;
    std::optional<ChildProcess> busy_loop;
    if (load.has_busy_loop) {
        busy_loop.emplace(on_server_core({"sh", "-c", "while :; do :; done"}));
    }
    Words command{programs + "/breakwater-server",
                  "--bind",
                  "127.0.0.1",
                  "--port",
                  "0",
                  "--map",
                  load.map,
                  "--preset",
                  load.preset,
                  "--max-players",
                  std::to_string(load.players),
                  "--data-dir",
                  scratch,
                  "--stats",
                  stats_file};
    if (is_web) {
        command.emplace_back("--web-port=0");
    }
    ChildProcess server(on_server_core(command));
    const std::string address = await(server, is_web ? "web on http://" : "listening on ");
    const int late = load.also_predicting > 1 ? 1 : 0;
    std::vector<std::unique_ptr<Group>> groups;
    const auto add = [&](const char* name, int count, Clients kind) {
        if (count > 0) {
            groups.push_back(std::make_unique<Group>(programs, address, name, count, kind));
        }
    };
    const Seconds start = steady_now();
    add("load", load.players - load.also_predicting, load.clients);
    add("early", load.also_predicting - late, Clients::predicting);
    const Seconds join_seconds = steady_now() - start;
    server.wait(late * warm_up);
    add("late", late, Clients::predicting);

    Cost cost = watch(server, load.players, load.seconds);
    cost.join_seconds = join_seconds;
    cost.fewest_snapshots = INFINITY;
    for (const auto& group : groups) {
        group->stop();
    }
    for (const auto& group : groups) {
        group->add_to(cost, load.players);
    }
    server.request_stop();
    server.wait(patience);
    const Json stats = Json::parse(read_file(stats_file, std::size_t{16} << 20U));
    cost.p99_tick_ms = stats.at("tick_ms").at("p99");
    cost.late_share = stats.at("late_ticks").get<double>() / stats.at("ticks").get<double>();
    return cost;
}

Cost measure_quake3(const std::string& tool, const std::string& map, int players, Seconds seconds) {
    ChildProcess program({tool, std::to_string(players), std::to_string(seconds), "--map", map});
    const Json result = output_of(program, seconds + patience);
    return {result.at("server_cpu_us_per_player_tick"), result.at("down_bytes_per_second"),
            result.at("up_bytes_per_second"), result.at("rss_mib"), result.at("snapshots_per_second")};
}

Cost measure_floor(int players, const Cost& like, Seconds seconds) {
    const std::string self = sibling_program("server_cost");
    const std::string count = std::to_string(players);
    // A server that shed snapshots must not be held against a floor that sends them all.
    const double share = std::min(like.snapshots / ticks_per_second, 1.0);
    ChildProcess server(on_server_core(
        {self, "floor-server", count, packet_bytes_for(like.down_bytes / share), std::to_string(share)}));
    ChildProcess clients(
        on_core(0, {self, "floor-clients", await(server, "port "), count, packet_bytes_for(like.up_bytes)}));
    await(server, "all joined");
    return watch(server, players, seconds);
}

Cost median_of(const std::vector<Cost>& runs) {
    Cost median;
    for (const auto figure : {&Cost::cpu_us, &Cost::down_bytes, &Cost::up_bytes, &Cost::memory_mib,
                              &Cost::snapshots, &Cost::p99_tick_ms, &Cost::late_share, &Cost::fewest_snapshots,
                              &Cost::join_seconds, &Cost::water_resyncs}) {
        std::vector<double> values(runs.size());
        std::ranges::transform(runs, values.begin(), figure);
        std::ranges::sort(values);
        median.*figure = values.empty() ? 0 : (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
    }
    return median;
}

}  // namespace breakwater::bench
