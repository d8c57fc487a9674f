#include "shared/sim/movement/support.h"

namespace breakwater {
namespace {

/// How near a ladder must be to hold it, in m.
constexpr float ladder_reach = 0.125F;

/// A body that is thrown away from a ladder faster than this loses hold of it, in m/s.
constexpr float tearing_speed = 1;

std::optional<Vec3> ladder_toward(const PlayerMove& move, Vec3 direction) {
    const SweepHit hit = move.solids.sweep_ladders(box_of(move.tuning, move.player), direction * ladder_reach);
    const bool is_upright = hit.hit() && !move.solids.is_floor(hit.normal) && !move.solids.is_floor(-hit.normal);
    return is_upright ? std::optional(hit.normal) : std::nullopt;
}

Vec3 outward_of(const PlayerMove& move, Vec3 normal) {
    return normalized(kept_in_plane(move.tuning, horizontal(normal)));
}

/// Whether the player steers within 60 degrees of `direction`.
bool steers_along(const PlayerMove& move, Vec3 direction) {
    return dot(move.intent.wish, direction) > length(move.intent.wish) / 2;
}

/// From -1, straight down, to 1. A push at the ladder climbs it, unless the player looks well down.
float wanted_rise(const PlayerMove& move, Vec3 outward) {
    constexpr int looking_down = -angle_steps / 12;
    const float effort = length(move.intent.wish);
    if (move.intent.crouch && effort == 0) {
        return -1;
    }
    if (steers_along(move, -outward)) {
        return move.player.pitch < looking_down ? -effort : effort;
    }
    return steers_along(move, outward) ? -effort : 0;
}

std::optional<Vec3> ladder_in_hand(const PlayerMove& move) {
    const PlayerState& player = move.player;
    if (player.medium == Medium::rail || player.ladder_spent || player.fighter.condition != Condition::free) {
        return std::nullopt;
    }
    if (player.on_ladder && player.medium == Medium::air) {
        const std::optional<Vec3> normal = ladder_toward(move, -heading(player.ladder_yaw));
        return normal && dot(player.velocity, *normal) < tearing_speed ? normal : std::nullopt;
    }
    if (move.intent.wish == Vec3{}) {
        return std::nullopt;
    }
    const std::optional<Vec3> normal = ladder_toward(move, normalized(move.intent.wish));
    if (!normal) {
        return std::nullopt;
    }
    // From the ground or the water, a player takes hold only to climb up.
    const Vec3 outward = outward_of(move, *normal);
    const bool takes_hold =
        steers_along(move, -outward) && (player.medium == Medium::air || wanted_rise(move, outward) > 0);
    return takes_hold ? normal : std::nullopt;
}

}  // namespace

std::optional<Vec3> update_ladder_hold(const PlayerMove& move) {
    PlayerState& player = move.player;
    player.ladder_spent =
        player.ladder_spent && player.medium == Medium::air && (move.intent.jump || player.velocity.z > 0);
    const std::optional<Vec3> normal = ladder_in_hand(move);
    // Only a press lets go, so a player can leap at a ladder with jump still held.
    if (normal && player.on_ladder && player.medium == Medium::air && move.intent.jump_pressed) {
        player.velocity = (outward_of(move, *normal) + Vec3{0, 0, 1}) * (move.tuning.move.jump_speed / 2);
        player.ladder_spent = true;
        move.context.emit(player, EventKind::jump);
    }
    player.on_ladder = normal && !player.ladder_spent;
    if (!player.on_ladder) {
        return std::nullopt;
    }
    player.medium = Medium::air;
    player.ladder_yaw = angle_of(normal->x, normal->y);
    return normal;
}

void climb_ladder(const PlayerMove& move, Vec3 normal) {
    constexpr float leaning_speed = 2;  // m/s into the ladder, which carries a climber over its top.
    const float speed = move.tuning.move.ladder_speed;
    const Vec3 outward = outward_of(move, normal);
    const float rise = wanted_rise(move, outward);
    Vec3& velocity = move.player.velocity;
    velocity = normalized(clipped({0, 0, 1}, normal)) * (rise * speed);
    if (rise > 0) {
        velocity -= normal * leaning_speed;
    } else if (rise == 0) {
        velocity = clipped(move.intent.wish, outward) * (speed / 2);
    }
    move.slide({.step_height = move.tuning.move.step_height});
    try_land(move);
}

}  // namespace breakwater
