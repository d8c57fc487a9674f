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
    /// Holds the player for `value` ticks, or until `unfreeze` if that is 0. Clients foresee only the first.
    freeze,
    unfreeze,
    /// Takes `value` as the player's press counts without firing them, so presses from before a blackout lapse.
    lapse_presses,
    face_opponents,  ///< In the 2D game, the player faces the nearest opponent from now on.
};

/// A change that comes from the server and not from an input. A tick applies its commands first, in order.
struct Command {
    CommandKind kind = CommandKind::join;
    EntityId player = 0;
    Vec3 vector;
    Angle yaw = 0;
    std::uint32_t value = 0;
};

/// One for a player who is not there does nothing. `inputs` is indexed by player id.
void apply_command(const StepContext& context, const Command& command, std::span<const Input> inputs);

}  // namespace breakwater
