#include "shared/brains/tactics.h"

#include "shared/brains/hands.h"
#include "shared/brains/terrain.h"
#include "shared/sim/rules.h"

namespace breakwater {
namespace {

/// How far a move carries its hitbox, in m.
float travel_of(const Tuning& tuning, const Move& move) {
    if (move.projectile) {
        return move.projectile->speed * static_cast<float>(move.projectile->ticks) * tuning.dt();
    }
    constexpr float share_left_by_friction = 0.6F;
    return move.lunge.forward * static_cast<float>(move.active) * tuning.dt() * share_left_by_friction;
}

/// The furthest that an opponent's feet can be, in m.
float range_of(const Tuning& tuning, const Move& move) {
    return move.hitbox.high.x + tuning.body.width / 2 + travel_of(tuning, move);
}

bool can_start(const PlayerState& self, const Move& move) {
    if (self.medium == Medium::ground) {
        return (move.from & (posture_standing | posture_crouching)) != 0;
    }
    return (move.from & (self.medium == Medium::water ? posture_swimming : posture_air)) != 0;
}

bool would_reach(const Situation& situation, const Entity& opponent, const Move& move) {
    const Tuning& tuning = situation.rules->tuning;
    const PlayerState& self = *situation.self;
    constexpr int furthest_guess_ticks = 10;
    const auto ticks = static_cast<float>(std::min(ticks_to_enter(move) + move.startup, furthest_guess_ticks));
    const Vec3 offset = opponent.position + horizontal(opponent.velocity) * (ticks * tuning.dt()) - self.position;
    const float height = opponent.crouched ? tuning.body.crouch_height : tuning.body.height;
    const float distance = length(horizontal(offset));
    return distance < range_of(tuning, move) && offset.z < move.hitbox.high.z &&
           offset.z + height > move.hitbox.low.z;
}

/// Whether the ground allows the move: no wall in a projectile's way, and no ledge in a lunge's or a charge's.
bool has_room_for(const Situation& situation, const Entity& opponent, const Move& move) {
    constexpr float charge_room = 5;
    const Terrain terrain(situation);
    const Vec3 offset = horizontal(opponent.position - situation.self->position);
    const Vec3 direction = normalized(offset);
    if (terrain.room(direction, length(offset)) < length(offset) - situation.rules->tuning.body.width) {
        return false;
    }
    const float lunge = move.projectile ? 0 : travel_of(situation.rules->tuning, move);
    return terrain.way(direction, lunge, {}) == Way::open &&
           (move.charge == 0 || terrain.way(-direction, charge_room, {}) == Way::open);
}

/// Whether a shove along `direction` would send the opponent off an edge or into the water.
bool is_at_the_brink(const Situation& situation, const Entity& opponent, Vec3 direction) {
    constexpr float shove_length = 3;
    const Terrain terrain(situation);
    const Vec3 raised = opponent.position + Vec3{0, 0, 1};
    return terrain.free_share(raised, direction * shove_length) == 1 &&
           !terrain.floor_under(raised + direction * shove_length);
}

/// 0 for a move that is no use against this opponent just now.
float worth_of(const Move& move, const Entity& opponent, Chance chance, bool rewards_shoves) {
    const int delay = ticks_to_enter(move) + move.startup;
    const bool is_sure = delay <= chance.opening;
    const bool is_blocked = opponent.guarding && !move.grab && !(move.low && !opponent.crouched);
    if (move.charge > 0 || (move.grab && !opponent.guarding) ||
        (!is_sure && chance.is_close && !move.motion.empty())) {
        return 0;
    }
    const float effect = static_cast<float>(move.damage) + (rewards_shoves ? move.knockback.forward : 0);
    const float risk = static_cast<float>(delay) * std::sqrt(static_cast<float>(move.duration()));
    return (is_sure ? effect : effect / risk) * (is_blocked ? 0.2F : 1.0F);
}

}  // namespace

const Entity* choose_opponent(const Situation& situation, EntityId current) {
    const Entity* best = nullptr;
    float lowest_cost = std::numeric_limits<float>::infinity();
    for (const Entity& other : situation.others) {
        if (kind_of(other.id) != EntityKind::player || other.id == situation.self->id ||
            are_team_mates(other.team, situation.self->team)) {
            continue;
        }
        const Vec3 offset = other.position - situation.self->position;
        const float cost = length(offset) + 2 * std::abs(offset.z) + (other.health == 0 ? 30.0F : 0.0F) -
                           (other.id == current ? 3.0F : 0.0F);
        if (cost < lowest_cost) {
            lowest_cost = cost;
            best = &other;
        }
    }
    return best;
}

const Move* choose_attack(const Situation& situation, const Entity& opponent, MoveSet allowed, Random& random) {
    const Move* chosen = nullptr;
    float total_weight = 0;
    const std::vector<Move>& moves = situation.rules->moves.moves;
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const Move& move = moves[i];
        if ((allowed >> i & 1U) == 0 || !can_start(*situation.self, move) ||
            !would_reach(situation, opponent, move)) {
            continue;
        }
        // A random choice that favours quick moves, so that slow ones come as a surprise.
        const auto commitment = static_cast<float>(ticks_to_enter(move) + move.duration());
        const float weight = 1 / (commitment * commitment);
        total_weight += weight;
        chosen = random.chance(weight / total_weight) ? &move : chosen;
    }
    return chosen != nullptr && has_room_for(situation, opponent, *chosen) ? chosen : nullptr;
}

const Move* best_attack(const Situation& situation, const Entity& opponent, Chance chance, Random& random) {
    const Vec3 direction = normalized(horizontal(opponent.position - situation.self->position));
    const bool rewards_shoves = opponent.stance != Stance::swim && is_at_the_brink(situation, opponent, direction);
    const Move* best = nullptr;
    float highest_worth = 0;
    for (const Move& move : situation.rules->moves.moves) {
        if (!can_start(*situation.self, move) || !would_reach(situation, opponent, move)) {
            continue;
        }
        const float worth = worth_of(move, opponent, chance, rewards_shoves) * random.between(0.7F, 1.3F);
        if (worth > highest_worth && has_room_for(situation, opponent, move)) {
            highest_worth = worth;
            best = &move;
        }
    }
    return best;
}

int opening_of(const Situation& situation, const Entity& opponent, int reaction_ticks) {
    // A bot cannot see how much of a stun is left, so it assumes what the quick moves leave.
    constexpr int stun_guess_ticks = 6;
    if (opponent.stance == Stance::stunned) {
        return stun_guess_ticks;
    }
    const Move* move = situation.rules->moves.find(opponent.move);
    const bool is_spent = move != nullptr && opponent.move_tick >= reaction_ticks &&
                          move->phase_at(opponent.move_tick) == MovePhase::recovery;
    return is_spent ? move->duration() - opponent.move_tick : 0;
}

const Entity* incoming_projectile(const Situation& situation) {
    constexpr float warning_seconds = 0.25F;
    constexpr float near_miss = 1.5F;
    for (const Entity& other : situation.others) {
        if (kind_of(other.id) != EntityKind::projectile || other.id == projectile_id(situation.self->id)) {
            continue;
        }
        const Vec3 offset = horizontal(situation.self->position - other.position);
        const Vec3 direction = normalized(horizontal(other.velocity));
        const float ahead = dot(offset, direction);
        if (ahead > -near_miss && ahead < length(other.velocity) * warning_seconds &&
            length(offset - direction * ahead) < near_miss) {
            return &other;
        }
    }
    return nullptr;
}

const Move* incoming_attack(const Situation& situation, const Entity& opponent) {
    const Move* move = situation.rules->moves.find(opponent.move);
    if (move == nullptr || move->phase_at(opponent.move_tick) != MovePhase::startup) {
        return nullptr;
    }
    const Vec3 offset = situation.self->position - opponent.position;
    const bool is_aimed = dot(heading(opponent.yaw), normalized(offset)) > 0.7F || move->outward;
    return is_aimed && length(offset) < range_of(situation.rules->tuning, *move) + 1 ? move : nullptr;
}

}  // namespace breakwater
