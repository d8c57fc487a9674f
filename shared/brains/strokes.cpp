#include "shared/brains/strokes.h"

#include "shared/sim/rules.h"

namespace breakwater {
namespace {

/// The 2D game has no way round the ball, and a body in its way would send it back toward the goal.
bool must_pass_under_ball(const Situation& situation, const Pitch& pitch, const BallPath& path) {
    constexpr float diving_distance = 7;
    const float beyond_ball = dot(situation.self->position - path.at(0), pitch.along);
    return situation.rules->tuning.plane && beyond_ball > -0.5F && beyond_ball < diving_distance;
}

}  // namespace

Controls Strokes::swim(const Situation& situation, const Pitch& pitch, const BallPath& path, const Errand& errand,
                       Legs& legs) {
    constexpr float braking_seconds = 0.12F;
    constexpr float long_walk = 8;
    constexpr float overhead = 1.5F;
    const PlayerState& self = *situation.self;
    const float distance = length(horizontal(errand.place - self.position));
    const bool is_over_place =
        distance < 2 * overhead && self.position.z > path.at(BallPath::ticks_foreseen).z + overhead;
    is_perched_ = self.medium == Medium::ground && (is_perched_ || is_over_place);
    if (self.medium == Medium::ground && distance > long_walk && !is_perched_) {
        return legs.go_to(situation, errand.place, errand.pace, {.drop = 8, .water = true});
    }
    const Vec3 way =
        horizontal((is_perched_ ? pitch.middle() : errand.place) - self.position - self.velocity * braking_seconds);
    wish_ = way * (errand.pace / std::max(length(way), 1.0F));
    Controls controls = legs.sidle(situation, wish_, errand.look);
    controls.up = choose_depth(situation, pitch, path, errand);
    return controls;
}

float Strokes::choose_depth(const Situation& situation, const Pitch& pitch, const BallPath& path,
                            const Errand& errand) {
    constexpr float long_swim = 14;
    constexpr int longest_hold_up = 15;
    const PlayerState& self = *situation.self;
    const Vec3 way = horizontal(errand.place - self.position);
    const bool is_held_up = length(way) > 1 && length(horizontal(self.velocity)) < 1 && !self.frozen;
    held_up_ticks_ = is_held_up ? held_up_ticks_ + 1 : 0;
    if (held_up_ticks_ > longest_hold_up) {
        return 1;
    }
    if (self.medium != Medium::water) {
        return 0;
    }
    const bool is_submerged = Terrain(situation).is_submerged();
    if (must_pass_under_ball(situation, pitch, path)) {
        return is_submerged ? 0 : -1;
    }
    const bool hurries = errand.may_leap && length(way) > long_swim &&
                         dot(self.velocity, normalized(way)) > situation.rules->tuning.swim.speed / 2;
    return hurries || is_submerged || self.velocity.z < -2 ? 1 : 0;
}

}  // namespace breakwater
