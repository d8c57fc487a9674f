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

}  // namespace

const Entity* choose_opponent(const Situation& situation, EntityId current) {
    const Entity* best = nullptr;
    float lowest_cost = std::numeric_limits<float>::infinity();
    for (const Entity& other : situation.others) {
        if (kind_of(other.id) != EntityKind::player || other.id == situation.self->id) {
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
        // Quick moves are the staple, and slow ones the surprise.
        const auto commitment = static_cast<float>(ticks_to_enter(move) + move.duration());
        const float weight = 1 / (commitment * commitment);
        total_weight += weight;
        chosen = random.chance(weight / total_weight) ? &move : chosen;
    }
    return chosen != nullptr && has_room_for(situation, opponent, *chosen) ? chosen : nullptr;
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
