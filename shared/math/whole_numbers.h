#pragma once

#include <algorithm>
#include <cassert>
#include <cmath>
#include <type_traits>

namespace breakwater {

/// The nearest whole number to `value` from `lowest` to `highest`. A half rounds up, on every machine.
template <class Whole>
Whole nearest_within(float value, int lowest, int highest) {
    assert(lowest <= highest);
    const float within = std::clamp(value, static_cast<float>(lowest), static_cast<float>(highest));
    return static_cast<Whole>(std::floor(within + 0.5F));
}

/// `value` modulo `period`: from 0 to `period` - 1, for a negative `value` too.
template <class Whole>
constexpr Whole wrapped(Whole value, std::type_identity_t<Whole> period) {
    assert(period > 0);
    return (value % period + period) % period;
}

}  // namespace breakwater
