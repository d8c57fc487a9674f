#pragma once

#include <algorithm>
#include <array>

#include "client/prediction/input_lead.h"
#include "client/prediction/server_clock.h"

namespace breakwater {

/// A client's clocks: the tick that it predicts, a little ahead of the server; the present that it shows, which is
/// that less the input delay; and the tick at which it draws strangers, a little behind the server. Each stretches
/// by a few percent to hold the margin that the link needs, and jumps only when it is far out.
class Pacing {
public:
    Pacing(int tick_rate, Tick first_tick, Seconds now, Seconds round_trip, int input_delay);

    /// For each snapshot that is the newest so far. `newest_input` is 0 if the server has had none.
    void on_snapshot(Tick tick, Tick newest_input, Seconds now);
    void on_input_sent(Tick tick, Seconds now);

    /// After each batch of snapshots, and whenever time passes.
    void advance(Seconds now);

    /// Tick N is due when this reaches N.
    [[nodiscard]] double predicted_tick(Seconds time) const { return position_ + (time - now_) * speed_; }
    [[nodiscard]] Seconds time_of(Tick tick) const {
        return now_ + (static_cast<double>(tick) - position_) / speed_;
    }
    [[nodiscard]] double ticks_per_second() const { return speed_; }

    [[nodiscard]] double present_tick(Seconds time) const { return predicted_tick(time) - input_delay_; }

    /// The input delay drifts to this, so that the picture never skips a tick.
    void aim_input_delay(int ticks) { aimed_input_delay_ = ticks; }
    [[nodiscard]] int aimed_input_delay() const { return aimed_input_delay_; }
    [[nodiscard]] double input_delay() const { return input_delay_; }

    /// Strangers are never drawn ahead of the present, however long the input delay.
    [[nodiscard]] double drawn_tick(Seconds time) const {
        return std::min(clock_.tick_at(time) - delay_, present_tick(time) - 1);
    }

    [[nodiscard]] double lead() const { return lead_.ticks(); }
    [[nodiscard]] double interpolation_delay() const { return delay_; }
    [[nodiscard]] double loss() const { return loss_; }
    [[nodiscard]] Seconds round_trip() const { return round_trip_; }

    /// How many ticks early inputs have been reaching the server.
    [[nodiscard]] double buffered() const { return buffered_; }

private:
    struct Sending {
        Tick tick = -1;
        Seconds time = 0;
    };

    [[nodiscard]] const Sending* sending_of(Tick tick) const;

    ServerClock clock_;
    InputLead lead_;
    Seconds now_;
    double position_;
    double speed_;
    double delay_;
    int aimed_input_delay_;
    double input_delay_;
    Tick newest_snapshot_;
    Tick observed_snapshot_;
    double loss_ = 0;
    Seconds round_trip_;
    double buffered_ = 0;
    Tick echoed_input_ = 0;
    std::array<Sending, 256> sendings_{};
};

}  // namespace breakwater
