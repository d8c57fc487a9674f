#pragma once

#include <cassert>
#include <cstdint>

namespace breakwater {

/// The finaliser of SplitMix64 (Steele, Lea and Flood, 2014): each bit of the result depends on every bit of
/// `value`.
constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31U);
}

/// Numbers that depend only on a seed, a tick and an entity, and so are the same on every machine and every replay.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed, std::int64_t tick = 0, std::uint64_t entity = 0)
        : state_(scramble(scramble(scramble(seed) + static_cast<std::uint64_t>(tick)) + entity)) {}

    constexpr std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15U); }

    /// From 0 up to `count`, which must be positive.
    constexpr int below(int count) {
        assert(count > 0);
        return static_cast<int>(next() % static_cast<std::uint64_t>(count));
    }

    /// From 0 up to 1.
    constexpr float unit() { return static_cast<float>(next() >> 40U) * 0x1p-24F; }

    constexpr float between(float low, float high) { return low + (high - low) * unit(); }
    constexpr bool chance(double probability) { return unit() < probability; }

private:
    std::uint64_t state_;
};

}  // namespace breakwater
