#include "shared/sim/command.h"

#include "shared/sim/ball/ball.h"
#include "shared/sim/fight/condition.h"
#include "shared/sim/movement/body.h"
#include "shared/sim/movement/spawn.h"

namespace breakwater {
namespace {

void join(const StepContext& context, EntityId id) {
    std::vector<PlayerState>& players = context.state.players;
    const auto next = std::ranges::lower_bound(players, id, {}, &PlayerState::id);
    const auto slot = next != players.end() && next->id == id ? next : players.emplace(next);
    *slot = {.id = id};
    const Spawn spawn = choose_spawn(context, *slot, id);
    spawn_player(context, *slot, spawn.feet, spawn.yaw);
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

std::uint16_t ticks_of(const Command& command) {
    return static_cast<std::uint16_t>(std::min<std::uint32_t>(command.value, UINT16_MAX));
}

bool has_its_subject(const State& state, const Command& command) {
    if (is_for_the_ball(command.kind)) {
        return state.ball.has_value();
    }
    return command.kind == CommandKind::join ? command.player < max_players
                                             : find_by_id(state.players, command.player) != nullptr;
}

}  // namespace

void apply_command(const StepContext& context, const Command& command, std::span<const Input> inputs) {
    if (!has_its_subject(context.state, command) || !is_finite(command.vector)) {
        return;
    }
    PlayerState* player = find_by_id(context.state.players, command.player);
    const Angle input_yaw = command.player < inputs.size() ? inputs[command.player].yaw : Angle{0};
    switch (command.kind) {
        case CommandKind::join:
            join(context, command.player);
            break;
        case CommandKind::leave:
            leave(context, *player);
            break;
        case CommandKind::respawn:
            respawn_player(context, *player, input_yaw);
            break;
        case CommandKind::place:
            spawn_player(context, *player, command.vector, command.yaw);
            break;
        case CommandKind::shove:
            shove(*player, command.vector);
            break;
        case CommandKind::freeze:
        case CommandKind::unfreeze:
            player->frozen = command.kind == CommandKind::freeze;
            player->frozen_ticks = player->frozen ? ticks_of(command) : std::uint16_t{0};
            break;
        case CommandKind::lapse_presses:
            player->press_counts = command.value;
            break;
        case CommandKind::face_opponents:
            player->faces_opponents = true;
            break;
        case CommandKind::set_team:
            player->team = team_or_none(command.value);
            break;
        case CommandKind::protect:
            player->is_protected = command.value != 0;
            break;
        case CommandKind::face_start:
            player->faces_start = true;
            face_start(context, *player, input_yaw);
            break;
        case CommandKind::reset_ball:
            reset_ball(context, ticks_of(command));
            break;
        case CommandKind::place_ball:
            place_ball(context, command.vector, ticks_of(command));
            break;
        case CommandKind::shove_ball:
            shove_ball(context, command.vector);
            break;
    }
}

}  // namespace breakwater
