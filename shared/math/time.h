#pragma once

#include <cstdint>

namespace breakwater {

/// Seconds on a steady clock, real or virtual. A double still resolves 4 ns after a year.
using Seconds = double;

/// A step of the simulation. It never wraps: the wire carries its low bits, and the receiver restores the rest.
using Tick = std::int64_t;

/// No later tick is accepted from outside, so that a tick is exact in a double, and sums cannot overflow.
constexpr Tick last_possible_tick = Tick{1} << 52U;

}  // namespace breakwater
