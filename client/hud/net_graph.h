#pragma once

#include <deque>

#include "client/hud/canvas.h"
#include "client/hud/hud_model.h"

namespace breakwater::hud {

/// Plots the last few seconds of the connection: round trip, loss, the server's input buffer, the input delay,
/// corrections, and the corrections that were visible jumps.
class NetGraph {
public:
    void record(const ClientStats& stats, Seconds now);
    void draw(const Canvas& canvas, const ClientStats& stats, const HudModel& model) const;

private:
    struct Reading {
        double round_trip_ms = 0;
        double loss_percent = 0;
        double buffer_ticks = 0;
        double corrections = 0;  ///< The number since the previous sample.
        double input_delay_ticks = 0;
        double jump_m = 0;  ///< The latest jump since the previous sample, or 0.
    };

    std::deque<Reading> samples_;
    Seconds next_sample_ = 0;
    std::int64_t corrections_ = 0;
    std::int64_t jumps_ = 0;
};

}  // namespace breakwater::hud
