#include "shared/sim/fight/condition.h"

#include "shared/sim/fight/action.h"
#include "shared/sim/fight/fighter.h"
#include "shared/sim/fight/input_buffer.h"

namespace breakwater {

bool is_floored(const Fighter& fighter) {
    return fighter.condition >= Condition::down;
}

bool is_guarding(const Fighter& fighter) {
    return fighter.move == 0 && fighter.condition <= Condition::block_stun &&
           (fighter.holds_block || is_backward(held_direction(fighter.buffer)));
}

void disable(PlayerState& player, Condition condition, int ticks) {
    Fighter& fighter = player.fighter;
    if (std::pair(condition, ticks) > std::pair<Condition, int>(fighter.condition, fighter.condition_ticks)) {
        fighter.condition = condition;
        fighter.condition_ticks = static_cast<std::uint16_t>(ticks);
    }
    end_move(fighter);
    player.stance = fighting_stance(player, player.stance);
}

void take_damage(const StepContext& context, PlayerState& player, int damage) {
    if (player.is_protected) {
        return;
    }
    Fighter& fighter = player.fighter;
    fighter.health = static_cast<std::int16_t>(std::clamp(fighter.health - damage, 0, INT16_MAX));
    if (fighter.health == 0 && fighter.condition != Condition::knocked_out) {
        disable(player, Condition::knocked_out, context.tuning.ticks(context.tuning.fight.respawn_time));
        context.emit(player, EventKind::knockout, 0, credited_attacker(fighter));
    }
}

bool advance_condition(PlayerState& player) {
    Fighter& fighter = player.fighter;
    if (fighter.condition_ticks > 0) {
        --fighter.condition_ticks;
        return true;
    }
    if (fighter.condition == Condition::knocked_out) {
        return false;
    }
    fighter.condition = Condition::free;
    fighter.combo = 0;
    if (player.medium == Medium::ground && length_squared(player.velocity) < 1) {
        // Once the fighter is at rest, the last attacker no longer earns a later fall.
        fighter.last_attacker = 0;
    }
    return true;
}

void forget_attacker(State& state, EntityId attacker) {
    for (PlayerState& player : state.players) {
        if (credited_attacker(player.fighter) == attacker) {
            player.fighter.last_attacker = 0;
        }
    }
}

EntityId credited_attacker(const Fighter& fighter) {
    const auto id = static_cast<EntityId>(fighter.last_attacker - 1);
    return id < max_players ? id : no_entity;
}

}  // namespace breakwater
