#pragma once

#include <cstdint>

#include <span>

#include "shared/math/angle.h"
#include "shared/sim/ids.h"

namespace breakwater {

struct Input;
struct StepContext;

/// Replays store these by number, so new ones go last.
enum class CommandKind : std::uint8_t {
    join,     ///< Adds the player at a free spawn point.
    leave,    ///< Removes the player, with their projectile and crates.
    respawn,  ///< Moves the player to a free spawn point, at rest and in full health.
    place,    ///< As respawn, but at `vector`, facing `yaw`.
    shove,    ///< Adds `vector` to the player's velocity.
    /// Holds the player for `value` ticks, or until `unfreeze` if that is 0. Clients can predict only a timed end.
    freeze,
    unfreeze,
    /// Takes `value` as the player's press counts without firing them, so presses from before a blackout lapse.
    lapse_presses,
    face_opponents,  ///< In the 2D game, the player faces the nearest opponent from now on.
    set_team,        ///< Puts the player in team `value`, or in none. Their next respawn is at one of its spawns.
    protect,         ///< With a `value` of 1 the player loses no health from now on, and with 0 they do again.
    /// These three ignore `player`. The first two leave the ball at rest, and hold it there for `value` ticks.
    reset_ball,  ///< Puts the ball where the level has it.
    place_ball,  ///< Puts its centre at `vector`.
    shove_ball,  ///< Adds `vector` to its velocity.
    face_start,  ///< Turns the player to the start of the race. From now on they respawn near it, facing it.
};

constexpr bool is_for_the_ball(CommandKind kind) {
    return kind == CommandKind::reset_ball || kind == CommandKind::place_ball || kind == CommandKind::shove_ball;
}

/// A change that comes from the server and not from an input. A tick applies its commands first, in order.
struct Command {
    CommandKind kind = CommandKind::join;
    EntityId player = 0;
    Vec3 vector;
    Angle yaw = 0;
    std::uint32_t value = 0;
};

/// A command for a player or a ball that is not there does nothing. `inputs` is indexed by player id.
void apply_command(const StepContext& context, const Command& command, std::span<const Input> inputs);

}  // namespace breakwater
