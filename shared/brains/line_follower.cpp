#include "shared/brains/line_follower.h"

#include "shared/brains/flight.h"
#include "shared/sim/rules.h"

namespace breakwater {

Controls LineFollower::follow(const Situation& situation, float pace, Legs& legs) {
    using enum RaceHint::Technique;
    const std::vector<RaceHint>& line = situation.level->race_line;
    const PlayerState& self = *situation.self;
    if (next_ < line.size() && has_ended(stretch(situation), self)) {
        ++next_;
        has_fallen_ = has_ridden_ = false;
    }
    if (next_ == line.size()) {
        return legs.face(situation, heading(self.yaw));
    }
    has_fallen_ = has_fallen_ || (self.medium == Medium::air && self.velocity.z < -1);
    has_ridden_ = has_ridden_ || self.medium == Medium::rail;

    const Stretch now = stretch(situation);
    const Vec3 offset = horizontal(now.end - self.position);
    if (self.medium == Medium::water) {
        return swim_along(situation, now, legs);
    }
    if (now.action == surf && self.medium == Medium::air) {
        return surf_along(situation, now, legs);
    }
    if (now.action == rail) {
        // The rail is at hand, so it carries on as it was going. Use takes another only once it has been let go.
        Controls controls = legs.sidle(situation, normalized(horizontal(self.velocity)), self.velocity);
        controls.held = self.medium == Medium::rail || self.use_spent ? 0 : bit(Button::use);
        return controls;
    }
    const RaceHint::Technique after = line[std::min(next_ + 1, line.size() - 1)].action;
    const float speed = now.action == run && after != hop && after != surf ? pace : 1;
    const Vec3 wish = self.medium == Medium::air ? landing_wish(situation.rules->tuning, self, now.end)
                                                 : normalized(offset) * speed;
    Controls controls = legs.sidle(situation, wish, offset + now.along * 4);
    controls.up = now.action == hop ? 1 : 0;
    return controls;
}

void LineFollower::rejoin(const Level& level, Vec3 feet) {
    const auto known = std::span(level.race_line).first(std::min(next_ + 1, level.race_line.size()));
    // It sets off on foot, from a point that is on the ground.
    const auto remoteness = [feet](const RaceHint& hint) {
        return hint.action == RaceHint::Technique::run ? length(hint.feet - feet) : INFINITY;
    };
    next_ = static_cast<std::size_t>(std::ranges::min_element(known, {}, remoteness) - known.begin());
    has_fallen_ = has_ridden_ = false;
}

LineFollower::Stretch LineFollower::stretch(const Situation& situation) const {
    const std::vector<RaceHint>& line = situation.level->race_line;
    const RaceHint& hint = line[next_];
    const Vec3 start = next_ > 0 ? line[next_ - 1].feet : situation.self->position;
    const Vec3 along = normalized(horizontal(hint.feet - start));
    const bool has_lanes = hint.action == RaceHint::Technique::hop || hint.action == RaceHint::Technique::swim;
    return {hint.action, hint.feet + Vec3{-along.y, along.x, 0} * (has_lanes ? lane_ : 0), along};
}

bool LineFollower::has_ended(const Stretch& stretch, const PlayerState& self) const {
    constexpr float near_enough = 1;
    constexpr float widest_miss = 6;
    const Vec3 offset = horizontal(stretch.end - self.position);
    const bool is_level_with_end = dot(offset, stretch.along) < near_enough;
    switch (stretch.action) {
        case RaceHint::Technique::hop:
            return has_fallen_ && self.medium == Medium::ground && length(offset) < widest_miss;
        case RaceHint::Technique::rail:
            return has_ridden_ && self.medium != Medium::rail;
        default:
            return is_level_with_end && length(offset) < widest_miss;
    }
}

/// It leans into the ramp, or away, by just enough to hold the line.
Controls LineFollower::surf_along(const Situation& situation, const Stretch& stretch, Legs& legs) {
    constexpr float closing_rate = 3;  // In 1/s.
    const PlayerState& self = *situation.self;
    const Vec3 left{-stretch.along.y, stretch.along.x, 0};
    const Vec3 wanted = stretch.along * (dot(self.velocity, stretch.along) + 1) +
                        left * (dot(stretch.end - self.position, left) * closing_rate);
    return legs.sidle(situation, air_wish(situation.rules->tuning, horizontal(self.velocity), wanted),
                      stretch.along);
}

Controls LineFollower::swim_along(const Situation& situation, const Stretch& stretch, Legs& legs) {
    constexpr float slack = 0.3F;
    const Vec3 offset = stretch.end - situation.self->position;
    Controls controls = legs.sidle(situation, normalized(horizontal(offset)), offset);
    controls.up = offset.z < -slack ? -1.0F : offset.z > 1 ? 1.0F : 0.0F;
    return controls;
}

}  // namespace breakwater
