#include "shared/sim/fight/action.h"

#include "shared/sim/water/splashing.h"
#include "shared/world/level.h"

namespace breakwater {
namespace {

/// How far above or below a move the water may be, in m. It is enough to reach the sea from a quay.
constexpr float stir_reach = 4;

/// A projectile raises the water once in this many ticks. Each time costs every client a splash on the wire.
constexpr int wake_interval = 4;

void stir_water(const StepContext& context, PlayerState& player, const Stir& stir, Vec3 position, bool silent) {
    disturb_water(
        context, {player.id, player.event_count},
        {.position = position, .radius = stir.radius, .speed = stir.speed, .reach = stir_reach, .silent = silent});
}

/// Raises the fighter's speed to the lunge's, so that a lunge never slows a fighter who is already faster.
void lunge(PlayerState& player, Thrust thrust) {
    if (thrust.forward != 0) {
        const Vec3 direction = heading(player.yaw) * (thrust.forward > 0 ? 1.0F : -1.0F);
        player.velocity += direction * std::max(std::abs(thrust.forward) - dot(player.velocity, direction), 0.0F);
    }
    if (thrust.up > 0) {
        player.velocity.z = std::max(player.velocity.z, thrust.up);
        player.medium = Medium::air;
    } else if (thrust.up < 0 && player.medium != Medium::ground) {
        player.velocity.z = std::min(player.velocity.z, thrust.up);
    }
}

void throw_projectile(PlayerState& player, const Move& move, const Throw& thrown) {
    player.fighter.projectile = {.position = player.position + Vec3{0, 0, move.hitbox.centre().z},
                                 .velocity = heading(player.yaw) * thrown.speed,
                                 .ticks_left = static_cast<std::uint16_t>(thrown.ticks + 1),
                                 .move = player.fighter.move,
                                 .swing = player.fighter.swing};
}

}  // namespace

void start_move(const StepContext& context, PlayerState& player, int number) {
    Fighter& fighter = player.fighter;
    fighter.move = static_cast<std::uint8_t>(number);
    fighter.move_tick = 0;
    ++fighter.swing;
    context.emit(player, EventKind::move_start, static_cast<float>(number));
}

void advance_move(const StepContext& context, PlayerState& player) {
    Fighter& fighter = player.fighter;
    const Move* move = context.rules.moves.find(fighter.move);
    if (move == nullptr) {
        end_move(fighter);
        return;
    }
    const int tick = fighter.move_tick + 1;
    if (tick == move->startup) {
        lunge(player, move->lunge);
        if (move->projectile) {
            throw_projectile(player, *move, *move->projectile);
        }
    } else if (tick == move->startup + move->active) {
        if (move->until_landing && player.medium == Medium::air && player.velocity.z < 0) {
            return;
        }
        if (move->splash && !move->projectile) {
            const Vec3 place = player.position + heading(player.yaw) * move->splash->ahead;
            stir_water(context, player, *move->splash, place, false);
        }
    }
    fighter.move_tick = static_cast<std::uint8_t>(tick);
    if (tick >= move->duration()) {
        end_move(fighter);
    }
}

void end_move(Fighter& fighter) {
    fighter.move = 0;
    fighter.move_tick = 0;
}

void fly_projectile(const StepContext& context, PlayerState& player) {
    Projectile& projectile = player.fighter.projectile;
    if (projectile.ticks_left == 0) {
        return;
    }
    const Move* move = context.rules.moves.find(projectile.move);
    const Vec3 motion = projectile.velocity * context.dt;
    if (move == nullptr || --projectile.ticks_left == 0 ||
        context.level.brushes.sweep({projectile.position, projectile.position}, motion, layer_solid).hit()) {
        projectile = {};
        return;
    }
    projectile.position += motion;
    if (move->splash && projectile.ticks_left % wake_interval == 0) {
        const Vec3 place = projectile.position + normalized(projectile.velocity) * move->splash->ahead;
        stir_water(context, player, *move->splash, place, true);
    }
}

}  // namespace breakwater
