#include "shared/sim/entity.h"

#include "shared/sim/fight/condition.h"

namespace breakwater {

Entity entity_of(const PlayerState& player) {
    return {.id = player.id,
            .warp_count = player.warp_count,
            .position = player.position,
            .velocity = player.velocity,
            .yaw = player.yaw,
            .pitch = player.pitch,
            .stance = player.stance,
            .swim_style = player.swim_style,
            .crouched = player.crouched,
            .guarding = is_guarding(player.fighter),
            .move = player.fighter.move,
            .move_tick = player.fighter.move_tick,
            .health = static_cast<std::uint8_t>(std::clamp<int>(player.fighter.health, 0, UINT8_MAX)),
            .frozen = player.frozen,
            .team = team_or_none(player.team),
            .combo = player.fighter.combo};
}

Entity entity_of(const CrateState& crate) {
    return {.id = crate.id,
            .warp_count = crate.warp_count,
            .position = crate.position,
            .velocity = crate.velocity,
            .size = crate.size};
}

Entity entity_of(const BallState& ball) {
    return {.id = ball_id,
            .warp_count = ball.warp_count,
            .position = ball.position - Vec3{0, 0, ball.diameter / 2},
            .velocity = ball.velocity,
            .size = {ball.diameter, ball.diameter, ball.diameter},
            .frozen = ball.held_ticks > 0,
            .team = team_or_none(ball.last_team)};
}

Entity projectile_entity_of(const PlayerState& owner) {
    const Projectile& projectile = owner.fighter.projectile;
    return {.id = projectile_id(owner.id),
            .warp_count = static_cast<std::uint8_t>(projectile.swing),
            .position = projectile.position,
            .velocity = projectile.velocity,
            .yaw = angle_of(projectile.velocity.x, projectile.velocity.y),
            .move = projectile.move,
            .team = team_or_none(owner.team)};
}

void list_entities(const State& state, std::vector<Entity>& entities) {
    entities.clear();
    for (const PlayerState& player : state.players) {
        entities.push_back(entity_of(player));
    }
    for (const PlayerState& player : state.players) {
        if (player.fighter.projectile.ticks_left > 0) {
            entities.push_back(projectile_entity_of(player));
        }
    }
    for (const CrateState& crate : state.crates) {
        entities.push_back(entity_of(crate));
    }
    if (state.ball) {
        entities.push_back(entity_of(*state.ball));
    }
}

}  // namespace breakwater
