#pragma once

#include <cstdint>

#include "shared/math/angle.h"
#include "shared/sim/state.h"

namespace breakwater {

struct Tuning;

/// Positions of other bodies are known to this many steps a metre, on the wire and in collisions alike.
constexpr float position_steps = 256;

/// Steps to a metre in a crate's edges.
constexpr float crate_edge_steps = 64;

inline float rounded_to_wire(float metres) {
    return std::floor(metres * position_steps + 0.5F) / position_steps;
}

inline Vec3 rounded_to_wire(Vec3 position) {
    return {rounded_to_wire(position.x), rounded_to_wire(position.y), rounded_to_wire(position.z)};
}

/// A body as everyone but its owner knows it: enough to draw it, to collide with it and to aim at it.
struct Entity {
    EntityId id = no_entity;
    std::uint8_t warp_count = 0;
    Vec3 position;  ///< The centre of the feet or base.
    Vec3 velocity;
    Vec3 size;  ///< A crate's edges, or the ball's box. A player's follow from `crouched` and the settings.
    Angle yaw = 0;
    std::int16_t pitch = 0;
    Stance stance = Stance::idle;
    SwimStyle swim_style = SwimStyle::swim;
    bool crouched = false;
    bool guarding = false;  ///< Holding back or the block key, and free to block.
    std::uint8_t move = 0;
    std::uint8_t move_tick = 0;
    std::uint8_t health = 0;
    bool frozen = false;     ///< Held by the game mode, and safe from blows.
    TeamId team = no_team;   ///< For the ball, that of whoever touched it last.
    std::uint8_t combo = 0;  ///< The hits that a player has taken since they were last free.
};

Entity entity_of(const PlayerState& player);
Entity entity_of(const CrateState& crate);
Entity entity_of(const BallState& ball);
Entity projectile_entity_of(const PlayerState& owner);

constexpr Vec3 centre_of_ball(const Entity& ball) {
    return ball.position + Vec3{0, 0, ball.size.z / 2};
}

/// Replaces `entities` with all of the state's bodies, in order of id.
void list_entities(const State& state, std::vector<Entity>& entities);

}  // namespace breakwater
