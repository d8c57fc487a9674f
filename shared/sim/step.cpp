#include "shared/sim/step.h"

#include "shared/sim/crates/crates.h"
#include "shared/sim/devices/devices.h"
#include "shared/sim/movement/mechanics.h"
#include "shared/sim/movement/spawn.h"

namespace breakwater {
namespace {

Input input_for(std::span<const Input> inputs, const PlayerState& player) {
    return player.id < inputs.size() ? inputs[player.id] : Input{.press_counts = player.press_counts};
}

void place(const StepContext& context, PlayerState& player, Vec3 feet, Angle yaw) {
    spawn_player(context, player, feet);
    player.yaw = yaw;
    player.yaw_offset = yaw;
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
    context.state.players.erase(context.state.players.begin() + (&player - context.state.players.data()));
}

void shove(PlayerState& player, Vec3 velocity) {
    player.velocity = clamped_to(player.velocity + velocity, max_axis_speed);
    if (player.medium == Medium::rail || (player.medium == Medium::ground && velocity.z > 0)) {
        player.medium = Medium::air;
    }
}

void apply(const StepContext& context, const Command& command, std::span<const Input> inputs) {
    std::vector<PlayerState>& players = context.state.players;
    PlayerState* player = find_by_id(players, command.player);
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
            respawn_player(context, *player, input_for(inputs, *player).yaw);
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
            break;
        case CommandKind::lapse_presses:
            player->press_counts = command.value;
            break;
    }
}

/// Returns the buttons whose presses fired.
Buttons step_player(const StepContext& context, PlayerState& player, const Input& input) {
    const Buttons pressed = take_presses(player.press_counts, input.press_counts);
    player.yaw = static_cast<Angle>(input.yaw + player.yaw_offset);
    player.pitch = input.pitch;

    const Footing footing = update_fighter(context, player, input, pressed);
    if (footing.respawn) {
        respawn_player(context, player, input.yaw);
    } else if (player.frozen) {
        player.velocity = {};
        player.wish = {};
    } else {
        const Vec3 from = player.position;
        move_player(context, player, intent_of(context.tuning, player, input, pressed, footing));
        touch_devices(context, player, from, input.yaw);
        if ((pressed & bit(Button::crate)) != 0) {
            drop_crate(context, player);
        }
        if (has_fallen_out(context.level, player)) {
            ring_out(context, player);
            respawn_player(context, player, input.yaw);
        }
    }
    player.stance = fighting_stance(player, movement_stance(player));
    return pressed;
}

}  // namespace

State initial_state(const Level& level, const Rules& rules, std::uint64_t seed, Tick tick) {
    return {.tick = tick,
            .seed = seed,
            .crates = placed_crates(level),
            .devices = initial_devices(level, rules.tuning, tick)};
}

void step(const Surroundings& surroundings, State& state, std::span<const Input> inputs,
          std::span<const Command> commands, StepOutput& output) {
    const auto& [level, rules, water, others] = surroundings;
    const StepContext context{level, rules, rules.tuning, water, others, state, output, rules.tuning.dt()};
    output.events.clear();
    output.splashes.clear();
    output.presses.clear();
    ++state.tick;
    state.devices.resize(level.devices.size());

    // Devices go first, so that a body is placed among movers that have already moved.
    step_devices(context);
    for (const Command& command : commands) {
        apply(context, command, inputs);
    }
    for (PlayerState& player : state.players) {
        const Buttons pressed = step_player(context, player, input_for(inputs, player));
        output.presses.push_back(pressed & attack_buttons);
    }
    step_crates(context);
}

}  // namespace breakwater
