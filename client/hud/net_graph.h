#pragma once

#include <deque>

#include "client/hud/canvas.h"
#include "client/hud/hud_model.h"

namespace breakwater::hud {

/// The last few seconds of the link: round trip, loss, the server's buffer of inputs, the input delay,
/// corrections, and the jumps among them.
class NetGraph {
public:
    void record(const ClientStats& stats, Seconds now);
    void draw(const Canvas& canvas, const ClientStats& stats, const HudModel& model) const;

private:
    struct Reading {
        double round_trip_ms = 0;
        double loss_percent = 0;
        double buffer_ticks = 0;
        double corrections = 0;  ///< Since the sample before.
        double input_delay_ticks = 0;
        double jump_m = 0;  ///< The latest since the sample before, or 0.
    };

    std::deque<Reading> samples_;
    Seconds next_sample_ = 0;
    std::int64_t corrections_ = 0;
    std::int64_t jumps_ = 0;
};

}  // namespace breakwater::hud
