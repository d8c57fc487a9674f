#pragma once

#include "client/prediction/blow_score.h"
#include "client/prediction/event_filter.h"
#include "client/prediction/predictor.h"

namespace breakwater {

/// Tells the player what happens: it takes the events of the prediction and of the server, and hands on each as the
/// picture reaches it.
class Narrator {
public:
    explicit Narrator(const Predictor& predictor) : predictor_(predictor) {}

    /// Takes a snapshot's events. They wait for update(), so that the rewind which that snapshot causes goes first.
    void on_snapshot(const Snapshot& snapshot, Tick tick);

    /// The predictor stepped the ticks from this one on again.
    void on_rewind(Tick first_tick);

    /// After reconciling and predicting. It scores the player's blows, by the server's reports, in `blows`.
    void update(Tick present_tick, double drawn_tick, BlowCounts& blows);

    std::vector<ShownEvent> take();

private:
    const Predictor& predictor_;
    std::optional<Tick> told_through_;
    Tick present_tick_ = 0;
    std::vector<std::pair<Tick, Event>> reports_;
    EventFilter filter_;
    BlowScore score_;
    std::vector<ShownEvent> shown_;
};

}  // namespace breakwater
