#include "shared/sim/step.h"

#include <cassert>

#include "shared/sim/ball/ball.h"
#include "shared/sim/crates/crates.h"
#include "shared/sim/devices/devices.h"
#include "shared/sim/movement/mechanics.h"
#include "shared/sim/movement/spawn.h"

namespace breakwater {
namespace {

Input input_for(std::span<const Input> inputs, const PlayerState& player) {
    return player.id < inputs.size() ? inputs[player.id] : Input{.press_counts = player.press_counts};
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
        use_crate_key(context, player, (pressed & bit(Button::crate)) != 0);
        if (has_fallen_out(context.level, player)) {
            ring_out(context, player);
            respawn_player(context, player, input.yaw);
        }
    }
    if (player.frozen_ticks > 0) {
        --player.frozen_ticks;
        player.frozen = player.frozen_ticks > 0;
    }
    player.stance = fighting_stance(player, movement_stance(player));
    return pressed;
}

}  // namespace

State initial_state(const Level& level, const Rules& rules, std::uint64_t seed, Tick tick) {
    return {.tick = tick,
            .seed = seed,
            .crates = placed_crates(level),
            .devices = initial_devices(level, rules.tuning, tick),
            .ball = initial_ball(level, rules.tuning)};
}

void step(const Surroundings& surroundings, State& state, std::span<const Input> inputs,
          std::span<const Command> commands, StepOutput& output) {
    const StepContext context = context_of(surroundings, state, output);
    output.events.clear();
    output.splashes.clear();
    output.presses.clear();
    ++state.tick;
    state.devices.resize(context.level.devices.size());

    // Devices go first, so that a body is placed among movers that have already moved.
    step_devices(context);
    for (const Command& command : commands) {
        apply_command(context, command, inputs);
    }
    for (PlayerState& player : state.players) {
        const Buttons pressed = step_player(context, player, input_for(inputs, player));
        output.presses.push_back(pressed & attack_buttons);
    }
    step_crates(context);
    step_ball(context);
    assert(output.presses.size() == state.players.size());
    assert(std::ssize(output.splashes) <= max_splashes_per_tick);
}

}  // namespace breakwater
