#pragma once

#include <map>

#include "shared/brains/route.h"

namespace breakwater {

/// A Route that also gets doors open. At one that stays shut it waits, then tries its switches in turn, and at last
/// looks for a way round.
class Journey {
public:
    Waypoint follow(const Situation& situation, Vec3 goal, Daring daring);

    [[nodiscard]] bool is_committed() const { return route_.is_committed(); }

private:
    Waypoint run_errand(const Situation& situation, Daring daring);

    /// Waits at a door that holds the bot up, and decides what to do when it has waited long enough.
    Waypoint mind_doors(const Situation& situation, Waypoint waypoint);

    Route route_;
    const Level* level_ = nullptr;  ///< The one whose devices the indices below are of.
    std::optional<int> errand_;     ///< The switch that it is going to set off.
    int errand_ticks_ = 0;
    int striking_ticks_ = 0;
    int waiting_ticks_ = 0;
    int ticks_until_retry_ = 0;
    std::map<int, std::size_t> switches_tried_;  ///< For each door.
};

}  // namespace breakwater
