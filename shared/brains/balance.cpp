#include "shared/brains/balance.h"

#include "shared/brains/flight.h"
#include "shared/sim/rules.h"
#include "shared/world/level.h"

namespace breakwater {

std::optional<Controls> Balance::keep(const Situation& situation, Vec3 goal, Legs& legs) {
    constexpr int ticks_between_glances = 4;
    const PlayerState& self = *situation.self;
    if (warp_count_ != self.warp_count) {
        *this = {};
        warp_count_ = self.warp_count;
    }
    if (self.medium == Medium::air) {
        return fly(situation, goal, legs);
    }
    landing_.reset();
    was_struck_ = false;
    const Terrain terrain(situation);
    if (self.medium == Medium::water) {
        is_fleeing_current_ =
            is_fleeing_current_ || current_at(*situation.level, terrain.body_at(self.position)) != Vec3{};
        return is_fleeing_current_ ? std::optional(legs.leave_water(situation)) : std::nullopt;
    }
    is_fleeing_current_ = false;
    if (--ticks_until_look_ > 0) {
        return std::nullopt;
    }
    ticks_until_look_ = ticks_between_glances;
    last_floor_ = self.position;
    landing_ = terrain.far_side_of_gap(horizontal(goal - self.position));
    if (!landing_) {
        return std::nullopt;
    }
    Controls controls =
        legs.sidle(situation, normalized(horizontal(*landing_ - self.position)), goal - self.position);
    controls.up = 1;
    return controls;
}

std::optional<Controls> Balance::fly(const Situation& situation, Vec3 goal, Legs& legs) {
    const PlayerState& self = *situation.self;
    const Tuning& tuning = situation.rules->tuning;
    if (self.fighter.condition != Condition::free) {
        was_struck_ = true;
        landing_.reset();
    }
    if (was_struck_ && !landing_ && last_floor_) {
        const float time = time_to_height(tuning, self, last_floor_->z);
        const bool will_land =
            Terrain(situation).floor_under(self.position + horizontal(self.velocity) * time).has_value();
        landing_ = will_land ? std::nullopt : last_floor_;
    }
    if (!landing_) {
        return std::nullopt;
    }
    return legs.sidle(situation, landing_wish(tuning, self, *landing_), goal - self.position);
}

}  // namespace breakwater
