#include "shared/sim/movement/support.h"
#include "shared/world/level.h"

namespace breakwater {
namespace {

Vec3 after_friction(const PlayerMove& move, Vec3 velocity) {
    const MoveTuning& figures = move.tuning.move;
    const float speed = length(velocity);
    if (speed > 0 && move.solids.is_slick_under(box_of(move.tuning, move.player))) {
        return velocity;
    }
    const float friction = move.player.crouched ? figures.crouch_friction : figures.friction;
    const float drop = std::max(speed, figures.stop_speed) * friction * move.context.dt;
    return speed > drop ? velocity * ((speed - drop) / speed) : Vec3{};
}

/// Only the speed along the wish is held to `top_speed`, which is why strafing in the air gains speed.
Vec3 acceleration(Vec3 velocity, Vec3 wish, float top_speed, float most) {
    const float strength = length(wish);
    if (strength == 0) {
        return {};
    }
    const Vec3 direction = wish / strength;
    return direction * std::clamp(top_speed * strength - dot(velocity, direction), 0.0F, most);
}

void count_stride(const PlayerMove& move) {
    constexpr float stride_steps = 64;
    constexpr float stride = 3.5F * stride_steps;
    PlayerState& player = move.player;
    const float covered =
        static_cast<float>(player.stride) + length(player.velocity) * move.context.dt * stride_steps;
    player.stride = covered < stride ? static_cast<std::uint8_t>(covered) : 0;
    if (covered >= stride && !player.crouched) {
        move.context.emit(player, EventKind::footstep);
    }
}

void walk(const PlayerMove& move) {
    PlayerState& player = move.player;
    const float step_height = move.tuning.move.step_height;
    if (const Vec3 current = horizontal(current_at(move.context.level, box_of(move.tuning, player)));
        current != Vec3{}) {
        move.shift(turned_along(current, floor_normal(player)) * move.context.dt);
    }
    move.slide({.step_height = step_height, .floor = floor_normal(player)});
    const float reach = std::max(step_height + body_skin, landing_reach);
    if (const std::optional<Floor> floor = find_floor(move.solids, body_of(move.tuning, player), reach)) {
        stand_on(player, *floor);
        player.velocity = turned_along(player.velocity, floor->normal);
        count_stride(move);
    } else {
        player.medium = Medium::air;
    }
}

void fly(const PlayerMove& move, Vec3 steering) {
    constexpr float softest_landing = 1;  // m/s. A gentler one makes no event.
    const float fall_speed = -move.player.velocity.z;
    move.slide({.step_height = move.tuning.move.step_height, .steering = steering});
    if (try_land(move) && fall_speed > softest_landing) {
        move.context.emit(move.player, EventKind::land, fall_speed);
    }
}

}  // namespace

void move_on_foot(const PlayerMove& move) {
    const MoveTuning& figures = move.tuning.move;
    const float dt = move.context.dt;
    PlayerState& player = move.player;
    Vec3& velocity = player.velocity;

    const bool began_on_ground = player.medium == Medium::ground;
    const Vec3 floor = floor_normal(player);
    if (began_on_ground) {
        velocity = clipped(velocity, floor);
    } else {
        velocity.z -= gravity_on(move.tuning, player) * dt;
    }
    if (!try_jump(move) && began_on_ground) {
        velocity = after_friction(move, velocity);
    }

    const float ground_speed = player.crouched ? figures.crouch_speed : figures.ground_speed;
    const Vec3 steering =
        began_on_ground
            ? acceleration(velocity, turned_along(move.intent.wish, floor), ground_speed, figures.ground_accel * dt)
            : acceleration(velocity, move.intent.wish, figures.air_speed, figures.air_accel * dt);
    velocity += steering;

    if (player.medium == Medium::ground) {
        walk(move);
    } else {
        fly(move, steering);
    }
}

}  // namespace breakwater
