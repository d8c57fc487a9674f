#pragma once

#include <vector>

#include "tests/lab/match/virtual_match.h"

namespace breakwater::lab {

/// How far others are drawn from where the server had them at the tick being drawn. The tolerance is 5 cm, or 0.5%
/// of their distance if that is more.
struct DrawingError {
    double p99_share_of_tolerance = 0;
    double most_ticks_behind = 0;  ///< Behind the viewer's newest snapshot.
    float worst_metres = 0;

    // Of all the players, however far.
    int undrawn = 0;  ///< Times that one was not drawn at all.
    double p99_share_of_distance = 0;
};

/// Runs the match on for `seconds`, and looks each tick at the `nearest` players to each of the clients in
/// `viewers`.
DrawingError measure_drawing_error(VirtualMatch& match, const std::vector<int>& viewers, std::size_t nearest,
                                   Seconds seconds);

}  // namespace breakwater::lab
