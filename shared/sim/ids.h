// An entity's id follows from its owner and the owner's own counter, so a client can predict it.
#pragma once

#include <cassert>
#include <cstdint>

namespace breakwater {

/// A player's id is their slot on the server. The ranges of the other kinds follow the players'.
using EntityId = std::uint16_t;

constexpr int max_players = 1024;
constexpr int max_map_crates = 1024;
constexpr int max_crates_per_player = 8;

constexpr EntityId first_projectile_id = max_players;
constexpr EntityId first_map_crate_id = first_projectile_id + max_players;
constexpr EntityId first_dropped_crate_id = first_map_crate_id + max_map_crates;
constexpr EntityId ball_id = first_dropped_crate_id + max_players * max_crates_per_player;
constexpr int entity_id_count = ball_id + 1;
constexpr EntityId no_entity = 0xFFFF;

enum class EntityKind : std::uint8_t { player, projectile, crate, ball };

constexpr EntityKind kind_of(EntityId id) {
    if (id < first_projectile_id) {
        return EntityKind::player;
    }
    if (id == ball_id) {
        return EntityKind::ball;
    }
    return id < first_map_crate_id ? EntityKind::projectile : EntityKind::crate;
}

constexpr EntityId projectile_id(EntityId owner) {
    return static_cast<EntityId>(first_projectile_id + owner);
}

constexpr EntityId dropped_crate_id(EntityId owner, int slot) {
    assert(slot >= 0 && slot < max_crates_per_player);
    return static_cast<EntityId>(first_dropped_crate_id + owner * max_crates_per_player + slot);
}

/// 1 or 2, or no_team.
using TeamId = std::uint8_t;
constexpr TeamId no_team = 0;
constexpr TeamId last_team_id = 2;

constexpr bool are_team_mates(TeamId a, TeamId b) {
    return a == b && a != no_team;
}

/// A number from the network or a file as a team. One out of range gives no_team.
constexpr TeamId team_or_none(std::uint32_t number) {
    return number <= last_team_id ? static_cast<TeamId>(number) : no_team;
}

}  // namespace breakwater
