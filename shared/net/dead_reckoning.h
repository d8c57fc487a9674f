#pragma once

#include "shared/sim/entity.h"
#include "shared/sim/tuning.h"

namespace breakwater {

/// No entity that a client watches closely goes longer than this without a sample, unless it is at rest.
constexpr int longest_sample_gap = 12;

constexpr bool is_airborne(const Entity& entity) {
    return entity.stance == Stance::jump || entity.stance == Stance::fall;
}

/// Where a body is taken to be, `ticks` after a sample of it. Clients draw by this, and the server sends a new
/// sample when it strays, so the two must agree.
inline Vec3 reckoned_position(const Entity& sample, float ticks, const Tuning& tuning) {
    // Vertical motion is carried on for less time than horizontal, as a fall soon meets the ground.
    const float running = std::min(ticks, 4.0F * longest_sample_gap) * tuning.dt();
    const float falling = std::min(ticks, static_cast<float>(longest_sample_gap)) * tuning.dt();
    const bool falls = is_airborne(sample) && sample.velocity != Vec3{};
    const float drop = falls ? tuning.move.gravity * falling * (falling + tuning.dt()) / 2 : 0;
    return sample.position +
           Vec3{sample.velocity.x * running, sample.velocity.y * running, sample.velocity.z * falling - drop};
}

}  // namespace breakwater
