#pragma once

#include <cstddef>
#include <optional>

#include "shared/link/link_conditions.h"
#include "shared/math/random.h"

namespace breakwater::link {

enum class Direction : std::uint8_t { up, down };

/// When a packet arrives, and when its copy does. A lost one has neither.
struct Fate {
    std::optional<Seconds> arrival;
    std::optional<Seconds> duplicate;
};

/// One direction of a link. It decides each packet's fate, by its seed alone.
class LossyPath {
public:
    LossyPath(Direction direction, std::uint64_t seed);

    /// `now` must never go back.
    Fate carry(const LinkConditions& conditions, Seconds now, std::size_t payload_bytes);

    /// One draw of the time in flight, for a packet that is not lost.
    Seconds flight_time(const LinkConditions& conditions);

private:
    bool in_burst(const LinkConditions& conditions, Seconds now);

    /// When the packet has passed the bandwidth cap, or nothing if the queue before it is full.
    std::optional<Seconds> departure(const LinkConditions& conditions, Seconds now, std::size_t payload_bytes);

    Direction direction_;
    Random random_;
    Seconds busy_until_ = 0;
    Seconds burst_start_ = 0;
    std::optional<Seconds> burst_end_;
};

}  // namespace breakwater::link
