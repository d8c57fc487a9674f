#include "shared/brains/balance.h"

#include "shared/brains/flight.h"
#include "shared/sim/rules.h"
#include "shared/world/level.h"

namespace breakwater {
namespace {

bool is_inland(const Terrain& terrain, Vec3 feet) {
    constexpr float margin = 1.5F;
    const float aside = terrain.tuning().plane ? 0 : margin;
    const std::array<Vec3, 4> corners{
        {{margin, aside, 1}, {-margin, aside, 1}, {margin, -aside, 1}, {-margin, -aside, 1}}};
    return std::ranges::all_of(corners,
                               [&](Vec3 corner) { return terrain.floor_under(feet + corner).has_value(); });
}

/// In m. With less than this overhead a swimmer is under a raft or a ledge, and cannot simply swim on.
constexpr float room_to_swim = 1.5F;
constexpr float room_to_leap = 4;

bool has_headroom(const Terrain& terrain, Vec3 feet, float room) {
    return terrain.free_share(feet, {0, 0, room}) == 1;
}

/// The nearest still water with room to leap from.
std::optional<Vec3> open_water_near(const Terrain& terrain, Vec3 feet) {
    constexpr float dive = 1.5F;
    const int directions = terrain.tuning().plane ? 2 : 8;
    const Vec3 deep = feet - Vec3{0, 0, dive * terrain.free_share(feet, {0, 0, -dive})};
    for (const float distance : {2.0F, 4.0F, 6.0F, 8.0F}) {
        for (int point = 0; point < directions; ++point) {
            const Vec3 way = heading(static_cast<Angle>(point * angle_steps / directions)) * distance;
            if (terrain.free_share(deep, way) == 1 && has_headroom(terrain, deep + way, room_to_leap) &&
                !terrain.is_perilous_under(deep + way)) {
                return deep + way + normalized(way) * 0.5F;
            }
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Controls> Balance::keep(const Situation& situation, Vec3 goal, Legs& legs) {
    const PlayerState& self = *situation.self;
    if (warp_count_ != self.warp_count) {
        *this = Balance(daze_ticks_);
        warp_count_ = self.warp_count;
    }
    const bool is_struck = self.fighter.condition != Condition::free;
    dazed_ticks_left_ = is_struck ? daze_ticks_ + 1 : std::max(dazed_ticks_left_ - 1, 0);
    is_thrown_by_pad_ = self.on_pad || (is_thrown_by_pad_ && self.medium == Medium::air);
    if (is_struck || self.medium != Medium::air) {
        landing_.reset();
    }
    if (self.medium != Medium::water) {
        open_water_.reset();
    }
    std::optional<Vec3> wish;
    if (self.medium == Medium::ground) {
        wish = self.fighter.move == 0 && !is_struck && !self.frozen ? walk(situation, goal) : std::nullopt;
    } else if (dazed_ticks_left_ == 0 && !is_thrown_by_pad_ && !self.on_ladder) {
        wish = self.medium == Medium::water ? swim(situation, goal) : fly(situation);
    }
    if (!wish) {
        return std::nullopt;
    }
    Controls controls = legs.sidle(situation, *wish, goal - self.position);
    if (self.medium != Medium::air) {
        controls.up = open_water_ ? -1.0F : landing_ ? 1.0F : 0.0F;
    }
    return controls;
}

std::optional<Vec3> Balance::walk(const Situation& situation, Vec3 goal) {
    constexpr int ticks_between_glances = 3;
    constexpr float stopping_seconds = 0.15F;
    const PlayerState& self = *situation.self;
    const Terrain terrain(situation);
    --ticks_until_glance_;
    if (ticks_until_glance_ <= 0) {
        ticks_until_glance_ = ticks_between_glances;
        last_floor_ = is_inland(terrain, self.position) ? self.position : last_floor_;
        landing_ = terrain.far_side_of_gap(horizontal(goal - self.position));
    }
    if (landing_) {
        return normalized(horizontal(*landing_ - self.position));
    }
    const Vec3 course = normalized(horizontal(self.velocity));
    const Vec3 skid = horizontal(self.velocity) * stopping_seconds + course;
    const Vec3 raised = self.position + Vec3{0, 0, 1};
    const bool is_at_a_brink = terrain.is_perilous_under(raised + skid * terrain.free_share(raised, skid));
    return is_at_a_brink
               ? std::optional(normalized(horizontal(refuge(situation) - self.position)) * 0.3F - course * 0.3F)
               : std::nullopt;
}

std::optional<Vec3> Balance::swim(const Situation& situation, Vec3 goal) {
    const Vec3 feet = situation.self->position;
    const Terrain terrain(situation);
    constexpr int ticks_until_trapped = 45;
    constexpr float short_swim = 16;
    constexpr float at_the_bank = 0.5F;
    roofed_ticks_ = has_headroom(terrain, feet, room_to_swim) ? 0 : roofed_ticks_ + 1;
    if (roofed_ticks_ % ticks_until_trapped == ticks_until_trapped - 1) {
        open_water_ = open_water_near(terrain, feet);
    } else if (roofed_ticks_ == 0) {
        open_water_.reset();
    }
    if (open_water_) {
        return normalized(horizontal(*open_water_ - feet));
    }
    if (terrain.is_perilous_under(feet)) {
        landing_ = refuge(situation);
    } else if (goal.z > feet.z + 1) {
        const Vec3 toward_goal = normalized(horizontal(goal - feet));
        landing_ = terrain.bank_within_leap(toward_goal);
        // At the bank itself the legs take over, as they will try a leap that is not sure.
        const float shore = terrain.shore(toward_goal).value_or(INFINITY);
        if (!landing_ && shore > at_the_bank && shore < short_swim) {
            return toward_goal;
        }
        landing_ = landing_ ? landing_ : terrain.bank_within_leap(normalized(horizontal(situation.self->velocity)));
    }
    return landing_ ? std::optional(normalized(horizontal(*landing_ - feet))) : std::nullopt;
}

std::optional<Vec3> Balance::fly(const Situation& situation) {
    const PlayerState& self = *situation.self;
    const Tuning& tuning = situation.rules->tuning;
    if (!landing_ && last_floor_) {
        const Terrain terrain(situation);
        const Vec3 flight = horizontal(self.velocity) * time_to_height(tuning, self, last_floor_->z);
        if (terrain.is_perilous_under(self.position + flight * terrain.free_share(self.position, flight))) {
            landing_ = refuge(situation);
        }
    }
    return landing_ ? std::optional(landing_wish(tuning, self, *landing_)) : std::nullopt;
}

Vec3 Balance::refuge(const Situation& situation) const {
    const Vec3 feet = situation.self->position;
    const auto remoteness = [feet](Vec3 place) { return length_squared(place - feet); };
    const std::vector<Spawn>& spawns =
        situation.rules->tuning.plane ? situation.level->lane_spawns : situation.level->spawns;
    const Vec3 spawn = std::ranges::min(spawns, {}, [&](const Spawn& each) { return remoteness(each.feet); }).feet;
    return last_floor_ && remoteness(*last_floor_) < remoteness(spawn) ? *last_floor_ : spawn;
}

}  // namespace breakwater
