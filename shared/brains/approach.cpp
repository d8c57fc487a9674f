#include "shared/brains/approach.h"

#include "shared/sim/rules.h"

namespace breakwater {
namespace {

/// How far behind the ball a bot likes to be when it strikes, in m.
constexpr float striking_distance = 1.8F;

/// To the water just ahead of a mate who is further up the pool, if there is one within a throw.
std::optional<Vec3> pass_from(const Situation& situation, const Pitch& pitch, Vec3 ball) {
    constexpr float lead = 3;
    for (const Entity& mate : situation.others) {
        const Vec3 pass = horizontal(mate.position - ball) + pitch.along * lead;
        if (kind_of(mate.id) == EntityKind::player && mate.id != situation.self->id && mate.team == pitch.team &&
            dot(pass, pitch.along) > 2 * lead && length(pass) < shooting_range) {
            return pass;
        }
    }
    return std::nullopt;
}

Vec3 open_corner(const Situation& situation, const Pitch& pitch) {
    constexpr float under_the_bar = 1.5F;
    constexpr float keeping_range = 6;
    const GoalMouth& goal = pitch.target;
    float kept_side = 0;
    for (const Entity& other : situation.others) {
        const Vec3 offset = horizontal(other.position - goal.centre);
        if (kind_of(other.id) == EntityKind::player && other.team != pitch.team && length(offset) < keeping_range) {
            kept_side += dot(offset, pitch.across);
        }
    }
    return goal.centre + pitch.across * (goal.half_width * (kept_side > 0 ? -0.6F : 0.6F)) -
           Vec3{0, 0, under_the_bar};
}

}  // namespace

Vec3 meeting_place(const Situation& situation, const Pitch& pitch, const BallPath& path, float pace) {
    const Tuning& tuning = situation.rules->tuning;
    const Vec3 feet = situation.self->position;
    const float stroke = tuning.swim.speed * pace * tuning.dt();
    for (int ticks = 0; ticks < BallPath::ticks_foreseen; ticks += 3) {
        const Vec3 ball = path.at(ticks);
        const float way = length(horizontal(ball - pitch.along * striking_distance - feet));
        if (way < striking_distance + stroke * static_cast<float>(ticks) &&
            ball.z < feet.z + 2 * tuning.body.height) {
            return ball;
        }
    }
    return path.at(BallPath::ticks_foreseen);
}

Vec3 aim_from(const Situation& situation, const Pitch& pitch, Vec3 ball, float error) {
    if (situation.rules->tuning.plane) {
        return pitch.along * shooting_range;
    }
    Vec3 aim = open_corner(situation, pitch) - ball;
    const bool is_tight = std::abs(dot(aim, pitch.across)) > 2 * dot(aim, pitch.along);
    if (length(aim) > shooting_range) {
        aim = pass_from(situation, pitch, ball).value_or(horizontal(aim) * (shooting_range / 2 / length(aim)));
    } else if (is_tight && length(aim) > pitch.target.half_width) {
        aim -= pitch.along * (pitch.target.half_width / 2);
    }
    return aim + Vec3{-aim.y, aim.x, 0} * error;
}

Vec3 place_behind(const Situation& situation, Vec3 ball, Vec3 aim) {
    const Vec3 forward = normalized(horizontal(aim));
    const Vec3 side{-forward.y, forward.x, 0};
    const Vec3 offset = horizontal(situation.self->position - ball);
    const Vec3 behind = ball - forward * striking_distance;
    if (dot(offset, forward) < 0 || situation.rules->tuning.plane) {
        return behind;
    }
    return lerp(ball, behind, 0.5F) + side * (dot(offset, side) < 0 ? -striking_distance : striking_distance);
}

}  // namespace breakwater
