// What a server costs under a load of real clients. It runs on the last core, and they run on the first.
#pragma once

#include <string>
#include <vector>

#include "shared/math/time.h"

namespace breakwater::bench {

struct Cost {
    double cpu_us = 0;      ///< User and system time, for each player on each tick.
    double down_bytes = 0;  ///< A second, for each client.
    double up_bytes = 0;
    double memory_mib = 0;
    double snapshots = 0;  ///< A second, for each client.

    // From here on, measured for Breakwater alone.
    double p99_tick_ms = 0;
    double late_share = 0;
    double fewest_snapshots = 0;  ///< A second, of any client.
    double join_seconds = 0;
    double water_resyncs = 0;
};

enum class Clients : std::uint8_t {
    predicting,  ///< What people run: sealed, and with neighbours.
    browsers,    ///< The same, over WebSockets.
    sealed,      ///< These simulate nothing.
    plain,       ///< Nor do these, and they speak the protocol of release 0.1.0.
};

struct Load {
    std::string map;
    std::string preset = "arena";
    int players = 64;
    Clients clients = Clients::predicting;
    int also_predicting = 0;     ///< So many of the players predict, whatever the rest do. One of these joins late.
    std::string programs;        ///< The folder of another build's programs, or empty for this build's.
    bool has_busy_loop = false;  ///< On the server's core.
    Seconds seconds = 10;
};

/// These throw std::runtime_error if the load was not real, as when a client was dropped.
Cost measure_breakwater(const Load& load);
Cost measure_quake3(const std::string& tool, const std::string& map, int players, Seconds seconds);

/// Bare ENet, which seals and opens as many packets, of the same sizes, as gave `like`.
Cost measure_floor(int players, const Cost& like, Seconds seconds);

/// The two programs that measure_floor() starts. Each runs until a signal.
int run_floor_server(int players, int packet_bytes, double share);
int run_floor_clients(int port, int players, int packet_bytes);

/// Each figure's own median.
Cost median_of(const std::vector<Cost>& runs);

}  // namespace breakwater::bench
