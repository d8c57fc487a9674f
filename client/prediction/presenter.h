#pragma once

#include "client/prediction/drawn_bodies.h"
#include "client/prediction/world_view.h"

namespace breakwater {

/// Turns a prediction into a WorldView: the bodies, the viewer's eye, the water and the movers.
class Presenter {
public:
    Presenter(const Predictor& predictor, const Pacing& clock, DrawnBodies& bodies)
        : predictor_(predictor), clock_(clock), bodies_(bodies) {}

    /// The view has its map and rules already. This fills the rest.
    void fill(bool shows_prediction, Seconds now, WorldView& view);

private:
    void place_viewer(const Instant& instant, bool is_eased, Seconds now, WorldView& view) const;
    void delay_far_movers(const State& simulated, Seconds now, WorldView& view);

    const Predictor& predictor_;
    const Pacing& clock_;
    DrawnBodies& bodies_;
    std::shared_ptr<const Water> water_;
    /// For each device, how far toward the past it was last drawn, from 0 to 1.
    std::vector<float> mover_pastness_;
    Seconds filled_at_ = 0;
};

}  // namespace breakwater
