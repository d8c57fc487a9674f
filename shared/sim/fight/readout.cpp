#include "shared/sim/fight/readout.h"

#include "shared/sim/fight/blow.h"

namespace breakwater {
namespace {

/// The ticks to come on which no press can start a move.
int busy_ticks(const MoveList& moves, const Fighter& fighter) {
    const Move* move = moves.find(fighter.move);
    return std::max<int>(fighter.condition_ticks, move != nullptr ? move->duration() - fighter.move_tick - 1 : 0);
}

}  // namespace

int frame_advantage(const MoveList& moves, const PlayerState& attacker, const PlayerState& victim) {
    return busy_ticks(moves, victim.fighter) - busy_ticks(moves, attacker.fighter);
}

int frame_advantage(const Tuning& tuning, const Move& move, bool is_blocked) {
    const int stun_of_hit = move.knockdown ? tuning.ticks(tuning.fight.down_time) : move.stun;
    return (is_blocked ? block_stun_of(tuning, move) : stun_of_hit) - (move.active + move.recovery - 1);
}

Vec3 toward_attacker(const Event& blow, std::span<const Entity> entities) {
    const Entity* victim = find_by_id(entities, blow.other);
    const Entity* attacker = find_by_id(entities, blow.owner);
    if (victim == nullptr) {
        return {};
    }
    return normalized(horizontal((attacker != nullptr ? attacker->position : blow.position) - victim->position));
}

}  // namespace breakwater
