#pragma once

#include <array>

#include "tests/lab/match/virtual_match.h"
#include "tests/lab/scenario/outcome.h"

namespace breakwater::lab {

/// Compares one client's prediction with the server's state, tick by tick.
class ClientWatch {
public:
    /// Its memory does not grow with `seconds`, the length of the run.
    ClientWatch(VirtualMatch& match, int client, Seconds seconds);

    void after_tick();

    /// An event disturbs the match until `time`, so exactness is counted again from there.
    void disturbed_until(Seconds time);

    /// The client's outcome, with its `checks` still to be filled in.
    [[nodiscard]] ClientOutcome outcome() const;

private:
    void note_predictions();
    void note_exactness(bool corrected);
    void note_sample(const PlayerState& actual, bool corrected);

    VirtualMatch* match_;
    int number_;
    Seconds sample_length_;
    ClientOutcome outcome_;

    std::optional<Seconds> started_at_;
    Traffic traffic_at_start_;
    std::int64_t corrections_ = 0;

    struct Prediction {
        Tick tick = 0;
        Vec3 position;
        std::uint8_t warp_count = 0;
    };
    std::array<Prediction, 1024> first_predictions_{};
    Tick predicted_until_ = 0;

    Seconds disturbed_until_ = 0;
    Seconds last_inexact_ = 0;
    bool exact_since_ = false;
};

}  // namespace breakwater::lab
