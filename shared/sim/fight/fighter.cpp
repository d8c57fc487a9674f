#include "shared/sim/fight/fighter.h"

#include "shared/sim/fight/action.h"
#include "shared/sim/fight/condition.h"
#include "shared/sim/fight/facing.h"
#include "shared/sim/fight/input_buffer.h"
#include "shared/sim/fight/presses.h"

namespace breakwater {
namespace {

Footing footing_of(const MoveList& moves, const Fighter& fighter) {
    if (fighter.condition != Condition::free) {
        return {.wish_share = 0, .may_jump = false, .forced_crouch = is_floored(fighter)};
    }
    const Move* move = moves.find(fighter.move);
    if (move != nullptr) {
        return {.wish_share = move->steer, .may_jump = false};
    }
    return fighter.holds_block ? Footing{.wish_share = 0, .may_jump = false} : Footing{};
}

}  // namespace

void reset_fighter(const Tuning& tuning, PlayerState& player) {
    player.fighter = {.health = static_cast<std::int16_t>(tuning.fight.health), .swing = player.fighter.swing};
}

Footing update_fighter(const StepContext& context, PlayerState& player, const Input& input, Buttons pressed) {
    if (!advance_condition(player)) {
        return {.wish_share = 0, .may_jump = false, .respawn = true};
    }
    player.fighter.holds_block = ((input.held | pressed) & bit(Button::block)) != 0;
    if (context.tuning.plane) {
        update_facing(context, player, pressed);
    }
    read_input(context.rules, player, input, pressed);
    advance_move(context, player);
    if (const int number = take_move(context.rules, player); number != 0) {
        start_move(context, player, number);
    }
    fly_projectile(context, player);
    return footing_of(context.rules.moves, player.fighter);
}

void hurt_player(const StepContext& context, PlayerState& player, int damage) {
    if (damage > 0 && player.fighter.condition != Condition::knocked_out) {
        context.emit(player, EventKind::hurt, static_cast<float>(damage));
        take_damage(context, player, damage);
    }
}

void ring_out(const StepContext& context, PlayerState& player) {
    // A player who falls while knocked out has been counted already.
    if (player.fighter.condition != Condition::knocked_out) {
        context.emit(player, EventKind::ring_out, 0, credited_attacker(player.fighter));
    }
}

Stance fighting_stance(const PlayerState& player, Stance movement_stance) {
    const Fighter& fighter = player.fighter;
    if (fighter.condition != Condition::free) {
        return is_floored(fighter) ? Stance::down : Stance::stunned;
    }
    return fighter.move != 0 ? Stance::attack : movement_stance;
}

int numpad_direction(const Tuning& tuning, const PlayerState& player, const Input& input) {
    return direction_of(forward_axis(tuning, player, input), axis_value(input.up), tuning.input.dead_zone);
}

}  // namespace breakwater
