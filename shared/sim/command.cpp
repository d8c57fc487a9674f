#include "shared/sim/command.h"

#include "shared/sim/fight/condition.h"
#include "shared/sim/movement/body.h"
#include "shared/sim/movement/spawn.h"
#include "shared/sim/movement/warp.h"

namespace breakwater {
namespace {

void place(const StepContext& context, PlayerState& player, Vec3 feet, Angle yaw) {
    spawn_player(context, player, feet);
    turn_view(player, yaw, 0);
}

void join(const StepContext& context, EntityId id) {
    std::vector<PlayerState>& players = context.state.players;
    const auto next = std::partition_point(players.begin(), players.end(), [id](auto& one) { return one.id < id; });
    const auto slot = next != players.end() && next->id == id ? next : players.emplace(next);
    *slot = {.id = id};
    const Spawn spawn = choose_spawn(context, *slot, id);
    place(context, *slot, spawn.feet, spawn.yaw);
}

/// The player's crates go too, since their ids will be the next player's.
void leave(const StepContext& context, const PlayerState& player) {
    const EntityId first_crate = dropped_crate_id(player.id, 0);
    std::erase_if(context.state.crates, [=](const CrateState& crate) {
        return crate.id >= first_crate && crate.id < first_crate + max_crates_per_player;
    });
    forget_attacker(context.state, player.id);
    context.state.players.erase(context.state.players.begin() + (&player - context.state.players.data()));
}

void shove(PlayerState& player, Vec3 velocity) {
    player.velocity = clamped_to(player.velocity + velocity, max_axis_speed);
    if (player.medium == Medium::rail || (player.medium == Medium::ground && velocity.z > 0)) {
        player.medium = Medium::air;
    }
}

}  // namespace

void apply_command(const StepContext& context, const Command& command, std::span<const Input> inputs) {
    PlayerState* player = find_by_id(context.state.players, command.player);
    const bool may_join = command.kind == CommandKind::join && command.player < max_players;
    if ((player == nullptr && !may_join) || !is_finite(command.vector)) {
        return;
    }
    switch (command.kind) {
        case CommandKind::join:
            join(context, command.player);
            break;
        case CommandKind::leave:
            leave(context, *player);
            break;
        case CommandKind::respawn:
            respawn_player(context, *player, player->id < inputs.size() ? inputs[player->id].yaw : Angle{0});
            break;
        case CommandKind::place:
            place(context, *player, command.vector, command.yaw);
            break;
        case CommandKind::shove:
            shove(*player, command.vector);
            break;
        case CommandKind::freeze:
        case CommandKind::unfreeze:
            player->frozen = command.kind == CommandKind::freeze;
            player->frozen_ticks =
                static_cast<std::uint16_t>(player->frozen ? std::min<std::uint32_t>(command.value, UINT16_MAX) : 0);
            break;
        case CommandKind::lapse_presses:
            player->press_counts = command.value;
            break;
        case CommandKind::face_opponents:
            player->faces_opponents = true;
            break;
    }
}

}  // namespace breakwater
