#pragma once

#include <array>
#include <vector>

#include "shared/math/time.h"

namespace breakwater {

/// How far ahead of the ServerClock a client must run for its inputs to be in time.
///
/// Each snapshot names the newest input that the server had. The next one had not arrived, which shows the lead
/// that would just have been enough. That figure holds the round trip, the jitter and the losses together, and does
/// not depend on the lead in use, so following a high quantile of it cannot oscillate.
class InputLead {
public:
    /// `guess` stands until there are samples.
    explicit InputLead(double guess) : quantile_(static_cast<float>(guess)) {}

    /// Takes one snapshot's evidence. `newest_input` is the tick that it names.
    void observe(Tick snapshot_tick, Tick newest_input, double needed_lead);

    [[nodiscard]] double ticks() const;

private:
    static constexpr std::size_t window = 512;

    void add(float sample);
    void update_quantile();

    std::array<float, window> samples_{};
    std::size_t count_ = 0;
    float quantile_;
    float highest_lately_ = 0;

    // Evidence waits until the next input gets through. If that takes long it was an outage, which no lead would
    // cover.
    std::vector<float> pending_;
    Tick newest_input_ = 0;
    Tick advanced_at_ = 0;
    int advances_to_await_ = 0;
};

}  // namespace breakwater
