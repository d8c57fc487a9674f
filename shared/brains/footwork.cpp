#include "shared/brains/footwork.h"

#include "shared/sim/rules.h"

namespace breakwater {
namespace {

constexpr int patience_ticks = 180;

}  // namespace

void Footwork::keep_time(const PlayerState& self, const Entity& opponent) {
    const bool is_close = length(opponent.position - self.position) < sparring_distance + 1;
    idle_ticks_ = is_close || self.frozen || self.medium == Medium::water ? 0 : idle_ticks_ + 1;
    wet_ticks_ = self.medium == Medium::ground ? 0 : wet_ticks_ + (self.medium == Medium::water ? 1 : 0);
}

Controls Footwork::approach(const Situation& situation, const Entity& opponent, float top_pace, Legs& legs,
                            Random& random) {
    const PlayerState& self = *situation.self;
    const Vec3 offset = opponent.position - self.position;
    if (self.medium == Medium::water &&
        (offset.z > 1 || length(offset) > engaging_distance || wet_ticks_ > patience_ticks)) {
        return legs.leave_water(situation);
    }
    const float distance = length(horizontal(offset));
    if (distance < sparring_distance && std::abs(offset.z) < 1.5F) {
        return circle(situation, offset, legs, random);
    }
    const Daring daring{.drop = 8, .water = idle_ticks_ > patience_ticks};
    Controls controls =
        legs.go_to(situation, opponent.position, std::clamp(distance / 10, 0.35F, top_pace), daring);
    constexpr double jump_ins_per_tick = 0.01;
    if (distance < engaging_distance && random.chance(jump_ins_per_tick) &&
        Terrain(situation).way(normalized(horizontal(offset)), engaging_distance + 2, {}) == Way::open) {
        controls.up = 1;
    }
    return controls;
}

/// Sidesteps at arm's length.
Controls Footwork::circle(const Situation& situation, Vec3 offset, Legs& legs, Random& random) {
    Controls controls = legs.face(situation, offset);
    sidestep_ = random.chance(0.02) ? -sidestep_ : sidestep_;
    const Vec3 side = normalized({offset.y * sidestep_, -offset.x * sidestep_, 0});
    if (!situation.rules->tuning.plane && Terrain(situation).way(side, sparring_distance, {}) == Way::open) {
        controls.right = sidestep_;
    }
    return controls;
}

}  // namespace breakwater
