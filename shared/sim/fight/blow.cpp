#include "shared/sim/fight/blow.h"

#include "shared/sim/fight/condition.h"

namespace breakwater {
namespace {

int share_of(int whole, float share) {
    return static_cast<int>(std::floor(static_cast<float>(whole) * share + 0.5F));
}

}  // namespace

int block_stun_of(const Tuning& tuning, const Move& move) {
    return share_of(move.stun, tuning.fight.block_share);
}

Vec3 knockback_of(const Strike& strike, const Box& body) {
    return strike.push_on(body) * strike.move->knockback.forward + Vec3{0, 0, strike.move->knockback.up};
}

Blow judge_blow(const Tuning& tuning, const Strike& strike, const PlayerState& target, const Box& seen) {
    const Move& move = *strike.move;
    const FightTuning& fight = tuning.fight;
    const Vec3 knockback = knockback_of(strike, seen);
    if (strike.is_blocked_by(entity_of(target), seen)) {
        return {strike.event(EventKind::block, target.id, seen, 0), horizontal(knockback) * fight.block_share,
                Condition::block_stun, block_stun_of(tuning, move)};
    }
    const int earlier_hits = target.fighter.combo;
    const int decayed = share_of(move.damage, 1 - fight.combo_decay * static_cast<float>(earlier_hits));
    const Event hit = strike.event(EventKind::hit, target.id, seen, std::max(decayed, std::min(move.damage, 1)));
    if (move.knockdown || earlier_hits + 1 >= fight.max_combo) {
        return {hit, knockback, Condition::down, tuning.ticks(fight.down_time)};
    }
    return {hit, knockback, Condition::hit_stun, move.stun};
}

void land_blows(const StepContext& context, std::span<const Blow> blows) {
    for (const Blow& blow : blows) {
        PlayerState& target = *find_by_id(context.state.players, blow.event.other);
        target.velocity = blow.knockback.z == 0 ? Vec3{0, 0, target.velocity.z} : Vec3{};
    }
    for (const Blow& blow : blows) {
        PlayerState& target = *find_by_id(context.state.players, blow.event.other);
        context.output.events.push_back(blow.event);
        target.velocity += blow.knockback;
        if (blow.knockback.z > 0 || target.medium == Medium::rail) {
            target.medium = Medium::air;
        }
        disable(target, blow.condition, blow.ticks);
        Fighter& fighter = target.fighter;
        fighter.last_attacker = static_cast<std::uint16_t>(blow.event.owner + 1);
        if (blow.event.kind == EventKind::hit) {
            fighter.combo = static_cast<std::uint8_t>(std::min(fighter.combo + 1, UINT8_MAX));
            take_damage(context, target, static_cast<int>(blow.event.amount));
        }
    }
}

}  // namespace breakwater
