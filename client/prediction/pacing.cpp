#include "client/prediction/pacing.h"

#include <algorithm>
#include <cmath>

namespace breakwater {
namespace {

constexpr double most_stretch = 0.05;
constexpr double stretch_per_tick_of_error = 0.1;

/// Running late costs corrections, so the clock jumps forward sooner than it jumps back.
constexpr double jump_forward_ticks = 3;
constexpr double jump_back_ticks = 8;

/// The lead beyond the round trip, until the server has reported on some inputs.
constexpr double first_margin_ticks = 2;

/// Strangers are drawn at least this far back, as the nearest are sampled every second tick.
constexpr double least_delay_ticks = 2;
constexpr double most_delay_ticks = 8;

constexpr double smoothing = 1.0 / 32;
constexpr double loss_smoothing = 1.0 / 128;

}  // namespace

Pacing::Pacing(int tick_rate, Tick first_tick, Seconds now, Seconds round_trip, int input_delay)
    : clock_(tick_rate, first_tick, now),
      lead_(round_trip * tick_rate + first_margin_ticks),
      now_(now),
      position_(static_cast<double>(first_tick) + lead_.ticks()),
      speed_(tick_rate),
      delay_(least_delay_ticks),
      aimed_input_delay_(input_delay),
      input_delay_(input_delay),
      newest_snapshot_(first_tick),
      observed_snapshot_(first_tick),
      round_trip_(round_trip) {}

const Pacing::Sending* Pacing::sending_of(Tick tick) const {
    const Sending& sending = sendings_[static_cast<std::size_t>(tick) % sendings_.size()];
    return sending.tick == tick ? &sending : nullptr;
}

void Pacing::on_input_sent(Tick tick, Seconds now) {
    sendings_[static_cast<std::size_t>(tick) % sendings_.size()] = {tick, now};
}

void Pacing::on_snapshot(Tick tick, Tick newest_input, Seconds now) {
    const auto lost = static_cast<double>(std::min<Tick>(tick - newest_snapshot_ - 1, 8));
    loss_ += (lost - loss_ * (lost + 1)) * loss_smoothing;
    newest_snapshot_ = tick;

    const Sending* arrived = sending_of(newest_input);
    if (arrived == nullptr) {
        return;
    }
    const Seconds tick_time = 1 / clock_.ticks_per_second();
    const Sending* awaited = sending_of(newest_input + 1);
    const Seconds awaited_time = awaited != nullptr ? awaited->time : std::max(now, arrived->time + tick_time);
    lead_.observe(tick, newest_input, static_cast<double>(tick) - clock_.tick_at(awaited_time) + 1);
    if (newest_input > echoed_input_) {
        echoed_input_ = newest_input;
        // The server held the input for half a tick, on average, before this snapshot.
        round_trip_ += (now - arrived->time - tick_time / 2 - round_trip_) * smoothing;
        buffered_ += (static_cast<double>(newest_input - tick) + 0.5 - buffered_) * smoothing;
    }
}

void Pacing::advance(Seconds now) {
    if (observed_snapshot_ != newest_snapshot_) {
        observed_snapshot_ = newest_snapshot_;
        clock_.observe(newest_snapshot_, now);
    }
    const double most_change = std::max(now - now_, 0.0) * speed_ * most_stretch;
    const double wanted_delay = least_delay_ticks + 2 * clock_.jitter() + std::min(loss_ * 16, 2.0);
    delay_ += std::clamp(std::min(wanted_delay, most_delay_ticks) - delay_, -most_change, most_change);
    input_delay_ += std::clamp(aimed_input_delay_ - input_delay_, -most_change, most_change);

    position_ = predicted_tick(now);
    now_ = now;
    double error = clock_.tick_at(now) + lead_.ticks() - position_;
    if (error > jump_forward_ticks || error < -jump_back_ticks) {
        position_ += error;
        error = 0;
    }
    speed_ = clock_.ticks_per_second() *
             (1 + std::clamp(error * stretch_per_tick_of_error, -most_stretch, most_stretch));
}

}  // namespace breakwater
