#include "shared/link/path.h"

#include <algorithm>

namespace breakwater::link {

LossyPath::LossyPath(Direction direction, std::uint64_t seed)
    : direction_(direction), random_(seed, static_cast<int>(direction)) {}

Fate LossyPath::carry(const LinkConditions& conditions, Seconds now, std::size_t payload_bytes) {
    const bool blacked_out = std::ranges::any_of(conditions.blackouts, [now](const Blackout& blackout) {
        return now >= blackout.at && now < blackout.at + blackout.seconds;
    });
    const std::optional<Seconds> leaves = departure(conditions, now, payload_bytes);
    if (!leaves || blacked_out || in_burst(conditions, now) || random_.chance(conditions.loss)) {
        return {};
    }
    Fate fate{.arrival = *leaves + flight_time(conditions)};
    if (random_.chance(conditions.duplicate)) {
        fate.duplicate = *leaves + flight_time(conditions);
    }
    return fate;
}

Seconds LossyPath::flight_time(const LinkConditions& conditions) {
    double ms = conditions.latency_ms / 2 + (direction_ == Direction::up ? conditions.up_ms : conditions.down_ms);
    ms += conditions.jitter_ms * random_.unit();
    ms += random_.chance(conditions.reorder) ? conditions.reorder_ms : 0;
    return ms / 1000;
}

// The two-state model of Gilbert (1960), in time and not in packets, so that sending more does not shorten a burst.
bool LossyPath::in_burst(const LinkConditions& conditions, Seconds now) {
    if (conditions.burst_loss <= 0) {
        burst_end_.reset();
        return false;
    }
    const Seconds mean_burst = std::max(conditions.burst_ms, 1.0) / 1000;
    const Seconds mean_gap = mean_burst * (1 - conditions.burst_loss) / conditions.burst_loss;
    while (!burst_end_ || *burst_end_ <= now) {
        burst_start_ = burst_end_.value_or(now) + 2 * mean_gap * random_.unit();
        burst_end_ = burst_start_ + 2 * mean_burst * random_.unit();
    }
    return now >= burst_start_;
}

std::optional<Seconds> LossyPath::departure(const LinkConditions& conditions, Seconds now,
                                            std::size_t payload_bytes) {
    constexpr std::size_t ip_and_udp_header_bytes = 28;
    if (conditions.bandwidth_kbps <= 0) {
        busy_until_ = now;
        return now;
    }
    if (busy_until_ - now > conditions.queue_ms / 1000) {
        return std::nullopt;
    }
    const auto bits = static_cast<double>(8 * (payload_bytes + ip_and_udp_header_bytes));
    busy_until_ = std::max(busy_until_, now) + bits / (conditions.bandwidth_kbps * 1000);
    return busy_until_;
}

}  // namespace breakwater::link
