#include "shared/brains/shooting.h"

#include "shared/sim/rules.h"

namespace breakwater {
namespace {

/// Of the moves with no motion that start from `posture`, the one with most merit. Null if none has any.
template <class Merit>
const Move* best_plain_move(const MoveList& list, Postures posture, Merit merit) {
    const auto merit_of = [&](const Move& move) {
        return move.motion.empty() && move.charge == 0 && (move.from & posture) != 0 ? merit(move) : 0.0F;
    };
    const auto best = std::ranges::max_element(list.moves, {}, merit_of);
    return best != list.moves.end() && merit_of(*best) > 0 ? &*best : nullptr;
}

/// The move with the best mix of a hard shot and a quick startup.
const Move* drive_from(const MoveList& list, Postures posture) {
    return best_plain_move(list, posture, [](const Move& move) {
        return move.grab ? 0 : move.shot.speed / static_cast<float>(move.startup + 6);
    });
}

const Move* lob_from(const MoveList& list, Postures posture) {
    constexpr float lowest_lob_degrees = 35;
    return best_plain_move(
        list, posture, [](const Move& move) { return move.shot.lift > lowest_lob_degrees ? move.shot.speed : 0; });
}

/// Whether a move would strike the ball, with room to spare.
bool covers_ball(const Tuning& tuning, const Move& move, Vec3 feet, Angle yaw, Vec3 ball) {
    constexpr float room_to_spare = 0.25F;
    const Vec3 forward = heading(yaw);
    const Vec3 offset = ball - feet;
    const Vec3 seen{dot(offset, forward), offset.y * forward.x - offset.x * forward.y, offset.z};
    return move.hitbox.grown(tuning.ball.diameter / 2 + tuning.ball.reach - room_to_spare).contains(seen);
}

/// The same in so many ticks, for a bot that holds its course.
bool will_cover_ball(const Tuning& tuning, const Move& move, const PlayerState& self, const BallPath& path,
                     int ticks) {
    const float time = static_cast<float>(ticks) * tuning.dt();
    const float rise = self.medium == Medium::air ? (self.velocity.z - tuning.move.gravity * time / 2) * time : 0;
    const Vec3 feet = self.position + horizontal(self.velocity) * time + Vec3{0, 0, rise};
    return covers_ball(tuning, move, feet, self.yaw, path.at(ticks));
}

bool is_shot_blocked(const Situation& situation, Vec3 ball) {
    constexpr float blocking_distance = 5;
    const Vec3 forward = heading(situation.self->yaw);
    return std::ranges::any_of(situation.others, [&](const Entity& other) {
        const Vec3 offset = horizontal(other.position - ball);
        const float ahead = dot(offset, forward);
        return kind_of(other.id) == EntityKind::player && other.id != situation.self->id && ahead > 1 &&
               ahead < blocking_distance && length(offset - forward * ahead) < 1;
    });
}

}  // namespace

const Move* shot_for(const Situation& situation, const BallPath& path) {
    const Rules& rules = *situation.rules;
    const PlayerState& self = *situation.self;
    const Postures dry = self.medium == Medium::air ? posture_air : posture_standing;
    const Postures posture = self.medium == Medium::water ? posture_swimming : dry;
    const auto would_strike = [&](const Move* move) {
        return move != nullptr && will_cover_ball(rules.tuning, *move, self, path, move->startup + 1);
    };
    const Move* drive = drive_from(rules.moves, posture);
    if (!would_strike(drive)) {
        return nullptr;
    }
    const Move* lob = lob_from(rules.moves, posture);
    return would_strike(lob) && is_shot_blocked(situation, path.at(lob->startup)) ? lob : drive;
}

const Move* wave_for(const Situation& situation, const BallPath& path) {
    constexpr float nearest = 5;
    constexpr float furthest = 12;
    constexpr float slow = 6;
    constexpr int flight_ticks = 40;
    const std::vector<Move>& moves = situation.rules->moves.moves;
    const auto wave = std::ranges::find_if(
        moves, [](const Move& move) { return move.projectile && (move.from & posture_swimming) != 0; });
    const Vec3 forward = heading(situation.self->yaw);
    const Vec3 offset = path.at(flight_ticks) - situation.self->position;
    const float ahead = dot(offset, forward);
    const bool is_in_line =
        length(horizontal(offset) - forward * ahead) < 1.25F && ahead > nearest && ahead < furthest;
    return wave != moves.end() && is_in_line && offset.z < wave->hitbox.high.z && length(path.velocity()) < slow
               ? &*wave
               : nullptr;
}

bool comes_within_reach(const Situation& situation, const BallPath& path) {
    const PlayerState& self = *situation.self;
    const Move* drive = drive_from(situation.rules->moves, posture_swimming);
    for (int ticks = 0; drive != nullptr && ticks < BallPath::ticks_foreseen; ticks += 3) {
        if (covers_ball(situation.rules->tuning, *drive, self.position, self.yaw,
                        path.at(ticks + drive->startup))) {
            return true;
        }
    }
    return false;
}

bool can_leap_to_ball(const Situation& situation, const BallPath& path, Vec3 wish, int latest) {
    const Tuning& tuning = situation.rules->tuning;
    const Move* kick = drive_from(situation.rules->moves, posture_air);
    if (kick == nullptr) {
        return false;
    }
    PlayerState leaper = *situation.self;
    leaper.medium = Medium::air;
    leaper.velocity += wish * tuning.swim.jump_boost;
    leaper.velocity.z = tuning.swim.jump_speed;
    for (int ticks = kick->startup + 2; ticks <= latest; ticks += 2) {
        if (will_cover_ball(tuning, *kick, leaper, path, ticks)) {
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
