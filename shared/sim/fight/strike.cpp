#include "shared/sim/fight/strike.h"

#include "shared/sim/movement/solids.h"

namespace breakwater {
namespace {

Vec3 left_of(Vec3 forward) {
    return {-forward.y, forward.x, 0};
}

}  // namespace

Box Strike::bounds() const {
    const Vec3 centre = move->hitbox.centre();
    const Vec3 half = move->hitbox.size() * 0.5F;
    const Vec3 middle = origin + forward * centre.x + left_of(forward) * centre.y + Vec3{0, 0, centre.z};
    const float along = std::abs(forward.x);
    const float across = std::abs(forward.y);
    return Box{middle, middle}.grown({half.x * along + half.y * across, half.x * across + half.y * along, half.z});
}

bool Strike::touches(const Box& body) const {
    // The body is turned to face the blow, so that reach is the same in every direction.
    const Vec3 offset = body.centre() - origin;
    const Vec3 centre{dot(offset, forward), dot(offset, left_of(forward)), offset.z};
    return move->hitbox.overlaps(Box{centre, centre}.grown(body.size() * 0.5F));
}

bool Strike::can_hit(const Entity& target) const {
    if (target.frozen || kind_of(target.id) != EntityKind::player) {
        return !target.frozen;
    }
    const bool slips_a_grab = target.stance == Stance::stunned || target.stance == Stance::jump ||
                              target.stance == Stance::fall || target.stance == Stance::rail;
    return target.stance != Stance::down && !are_team_mates(team, target.team) && !(move->grab && slips_a_grab);
}

Vec3 Strike::source() const {
    return origin + Vec3{0, 0, std::max(move->hitbox.centre().z, 0.25F)};
}

Vec3 Strike::push_on(const Box& body) const {
    const Vec3 away = normalized(horizontal(body.centre() - origin));
    return move->outward && away != Vec3{} ? away : forward;
}

bool Strike::is_blocked_by(const Entity& target, const Box& body) const {
    return target.guarding && !move->grab && (!move->low || target.crouched) &&
           dot(heading(target.yaw), push_on(body)) < 0;
}

Event Strike::event(EventKind kind, EntityId target, const Box& body, int damage) const {
    return {.kind = kind,
            .owner = owner,
            .number = swing,
            .other = target,
            .position = body.nearest_to(source()),
            .amount = static_cast<float>(damage)};
}

Strikes strikes_of(const MoveList& moves, const PlayerState& player) {
    Strikes strikes;
    const Fighter& fighter = player.fighter;
    if (const Move* move = moves.find(fighter.move);
        move != nullptr && !move->projectile && move->phase_at(fighter.move_tick) == MovePhase::active) {
        strikes[0] = {move, player.id, fighter.swing, player.position, heading(player.yaw), player.team};
    }
    const Projectile& projectile = fighter.projectile;
    if (const Move* move = moves.find(projectile.move); move != nullptr && projectile.ticks_left > 0) {
        strikes[1] = {move,
                      player.id,
                      projectile.swing,
                      projectile.position - Vec3{0, 0, move->hitbox.centre().z},
                      normalized(horizontal(projectile.velocity)),
                      player.team};
    }
    return strikes;
}

bool is_walled_off(const StepContext& context, Vec3 from, Vec3 way) {
    const Box point{from, from};
    const Solids walls(context, point.joined(point.moved(way)).grown(2 * body_skin),
                       {.layers = layer_solid, .players = false, .crates = false});
    return walls.sweep(point, way).hit();
}

}  // namespace breakwater
