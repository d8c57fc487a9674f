#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "client/prediction/client_stats.h"
#include "shared/net/transport.h"

namespace breakwater {

/// How one client fared over a run.
struct BotReport {
    std::string name;
    ClientStats stats;
    Traffic traffic;  ///< During the run.
    Seconds seconds = 0;
};

nlohmann::ordered_json to_json(const BotReport& report);

/// One line for people.
std::string summary_of(const BotReport& report);

}  // namespace breakwater
