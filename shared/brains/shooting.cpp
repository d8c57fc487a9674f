#include "shared/brains/shooting.h"

#include "shared/sim/rules.h"

namespace breakwater {

const Move* plain_shot(const MoveList& list, Postures posture) {
    const auto merit = [posture](const Move& move) {
        const bool is_plain = !move.is_special() && !move.grab && (move.from & posture) != 0;
        return is_plain ? move.shot.speed / static_cast<float>(move.startup + 6) : 0;
    };
    const auto best = std::ranges::max_element(list.moves, {}, merit);
    return best != list.moves.end() && merit(*best) > 0 ? &*best : nullptr;
}

const Move* thrown_shot(const MoveList& list) {
    const auto found = std::ranges::find_if(
        list.moves, [](const Move& move) { return move.projectile && (move.from & posture_swimming) != 0; });
    return found != list.moves.end() ? &*found : nullptr;
}

bool covers_ball(const Tuning& tuning, const Move& move, Vec3 feet, Vec3 forward, Vec3 ball) {
    constexpr float room_to_spare = 0.25F;
    const Vec3 offset = ball - feet;
    const Vec3 seen{dot(offset, forward), offset.y * forward.x - offset.x * forward.y, offset.z};
    return move.hitbox.grown(tuning.ball.diameter / 2 + tuning.ball.reach - room_to_spare).contains(seen);
}

Vec3 feet_after(const Tuning& tuning, const PlayerState& self, int ticks) {
    const float time = static_cast<float>(ticks) * tuning.dt();
    if (self.medium != Medium::air) {
        return self.position + horizontal(self.velocity) * time;
    }
    return self.position + self.velocity * time - Vec3{0, 0, tuning.move.gravity * time * time / 2};
}

bool can_leap_to_ball(const Situation& situation, const BallPath& path, const Move& move, Vec3 forward, int soonest,
                      int latest) {
    const Tuning& tuning = situation.rules->tuning;
    PlayerState leaper = *situation.self;
    leaper.medium = Medium::air;
    leaper.velocity.z = tuning.swim.jump_speed;
    for (int ticks = std::max(soonest, move.startup + 2); ticks <= latest; ticks += 2) {
        if (covers_ball(tuning, move, feet_after(tuning, leaper, ticks), forward, path.at(ticks))) {
            return true;
        }
    }
    return false;
}

double pitch_for_shot(const Tuning& tuning, const Move& move, Vec3 offset) {
    constexpr int lowest_degrees = -30;
    constexpr int longest_degrees = 38;
    const float gravity = tuning.move.gravity * tuning.ball.gravity_share;
    const float distance = length(horizontal(offset));
    int degrees = lowest_degrees;
    for (; degrees < longest_degrees; degrees += 2) {
        const Angle elevation = angle_from_degrees(degrees);
        const float time = distance / std::max(move.shot.speed * cosine(elevation), 1.0F);
        if (move.shot.speed * sine(elevation) * time - gravity * time * time / 2 >= offset.z) {
            break;
        }
    }
    return static_cast<float>(degrees) - move.shot.lift;
}

}  // namespace breakwater
