#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "shared/math/time.h"

namespace breakwater {

/// A stretch of time, on the network's clock, in which nothing gets through either way.
struct Blackout {
    Seconds at = 0;
    Seconds seconds = 0;

    bool operator==(const Blackout&) const = default;
};

/// How bad a link is. The default is perfect. A figure holds for each direction, unless it says otherwise.
struct LinkConditions {
    double latency_ms = 0;  ///< The round trip, half each way.
    double jitter_ms = 0;   ///< Each packet is delayed by up to this much more, so one may overtake another.
    double loss = 0;
    double up_ms = 0;       ///< More delay toward the server alone.
    double down_ms = 0;     ///< More delay toward the client alone.
    double burst_loss = 0;  ///< The share of the time that is spent in bursts, which lose everything.
    double burst_ms = 100;  ///< A burst's mean length.
    double duplicate = 0;
    double reorder = 0;  ///< The share of packets that are held back by `reorder_ms`.
    double reorder_ms = 40;
    double bandwidth_kbps = 0;  ///< 0 for no cap.
    double queue_ms = 200;      ///< A packet that would wait longer for the cap is dropped.
    std::vector<Blackout> blackouts;

    bool operator==(const LinkConditions&) const = default;
};

/// One field of LinkConditions, by name. It ranges from 0 to `highest`.
struct LinkFigure {
    const char* key;
    double LinkConditions::* member;
    double highest;
};

std::span<const LinkFigure> link_figures();

/// "lan", "wifi", "mobile" or "satellite", in any letter case. Throws InputError for another name.
LinkConditions link_profile(std::string_view name);

/// Throws InputError for an unknown key or a value out of range.
void set_link_figure(LinkConditions& conditions, std::string_view key, double value);

/// Reads "latency_ms=150,loss=0.05". A profile's name may come first: "wifi,loss=0.1". Throws InputError.
LinkConditions parse_link_conditions(std::string_view text);

}  // namespace breakwater
