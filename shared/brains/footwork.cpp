#include "shared/brains/footwork.h"

#include "shared/sim/rules.h"

namespace breakwater {
namespace {

constexpr int patience_ticks = 180;

/// How long a bot keeps after a swimmer once it has chosen to go in, and how far off in m they may be.
constexpr int dive_ticks = 420;
constexpr float furthest_dive = 12;

/// One that is still dry after this long goes back to its route.
constexpr int run_up_ticks = 150;

}  // namespace

void Footwork::keep_time(const PlayerState& self, const Entity& opponent) {
    const Vec3 offset = opponent.position - self.position;
    const bool is_close = length(offset) < sparring_distance + 1 && std::abs(offset.z) < 1.5F;
    idle_ticks_ = is_close || self.frozen || self.medium == Medium::water ? 0 : idle_ticks_ + 1;
    wet_ticks_ = self.medium == Medium::ground ? 0 : wet_ticks_ + (self.medium == Medium::water ? 1 : 0);
}

Controls Footwork::approach(const Situation& situation, const Entity& opponent, float top_pace, Legs& legs,
                            Random& random) {
    const PlayerState& self = *situation.self;
    const Vec3 offset = opponent.position - self.position;
    mind_swimmer(situation, opponent);
    if (dive_ticks_left_ > 0 && self.medium != Medium::water) {
        Controls controls = legs.sidle(situation, dive_way_ * 0.35F, offset);
        // From a crate that floats under a board, the way in is to duck.
        controls.up = self.medium == Medium::ground && length(horizontal(self.velocity)) < 1 ? -1 : 0;
        return controls;
    }
    if (self.medium == Medium::water && dive_ticks_left_ == 0 &&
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

/// A route to a swimmer ends on the nearest dry place, which may be a board over their head. So a bot that has
/// waited long enough picks a line, and holds it until it falls in.
void Footwork::mind_swimmer(const Situation& situation, const Entity& opponent) {
    const PlayerState& self = *situation.self;
    const Terrain terrain(situation);
    const Vec3 offset = horizontal(opponent.position - self.position);
    const bool is_ready = dive_ticks_left_ == 0 && idle_ticks_ > patience_ticks && self.medium == Medium::ground;
    if (is_ready && opponent.stance == Stance::swim && length(offset) < furthest_dive &&
        terrain.room(normalized(offset), length(offset)) > length(offset) / 2) {
        dive_ticks_left_ = dive_ticks;
        dive_way_ = normalized(offset);
    }
    if (dive_ticks_left_ == 0) {
        return;
    }
    const bool has_missed = self.medium == Medium::ground && dive_ticks - dive_ticks_left_ > run_up_ticks;
    const bool is_off = has_missed || length(offset) > furthest_dive ||
                        terrain.floor_under(opponent.position + Vec3{0, 0, 0.1F}) ||
                        terrain.is_perilous_under(opponent.position);
    dive_ticks_left_ = is_off ? 0 : dive_ticks_left_ - 1;
    idle_ticks_ = has_missed ? 0 : idle_ticks_;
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
