#include "shared/sim/fight/action.h"

#include "shared/sim/fight/strike.h"
#include "shared/sim/water/splashing.h"

namespace breakwater {
namespace {

/// How far above or below a move the water may be, in m. It is enough to reach the sea from a quay.
constexpr float stir_reach = 4;

/// A projectile raises the water once in this many ticks. Each time costs every client a splash on the wire.
constexpr int wake_interval = 4;

/// Returns whether there was water within `reach` above or below `position`.
bool stir_water(const StepContext& context, PlayerState& player, const Move& move, Vec3 position, float reach) {
    return move.splash && disturb_water(context, {player.id, player.event_count},
                                        {.position = position,
                                         .radius = move.splash->radius,
                                         .speed = move.splash->speed,
                                         .reach = reach,
                                         .silent = move.projectile.has_value()});
}

/// Makes the move's splash. Returns false if the move stays active instead, because the fighter is still falling.
bool finish_strike(const StepContext& context, PlayerState& player, const Move& move) {
    if (move.until_landing && player.medium == Medium::air && player.velocity.z < 0) {
        // Splashes as soon as water is in reach. By the time that a fast diver swims, they are metres down.
        constexpr float half_depth = 1;
        return stir_water(context, player, move, player.position + Vec3{0, 0, half_depth}, half_depth);
    }
    if (move.splash && !move.projectile) {
        const Vec3 forward = heading(player.yaw);
        const Vec3 centre = player.position + forward * move.splash->ahead;
        // From a bank, the splash's rim may reach water where its centre does not.
        if (!stir_water(context, player, move, centre, stir_reach)) {
            stir_water(context, player, move, centre + forward * move.splash->radius, stir_reach);
        }
    }
    return true;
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
    } else if (tick == move->startup + move->active && !finish_strike(context, player, *move)) {
        return;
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
    --projectile.ticks_left;
    if (move == nullptr || projectile.ticks_left == 0 || is_walled_off(context, projectile.position, motion)) {
        projectile = {};
        return;
    }
    projectile.position += motion;
    if (move->splash && projectile.ticks_left % wake_interval == 0) {
        const Vec3 place = projectile.position + normalized(projectile.velocity) * move->splash->ahead;
        stir_water(context, player, *move, place, stir_reach);
    }
}

}  // namespace breakwater
