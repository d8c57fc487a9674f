#pragma once

#include <cstdint>
#include <vector>

#include "shared/math/vec3.h"
#include "shared/sim/ids.h"
#include "shared/sim/water/splash.h"

namespace breakwater {

/// The wire and replays hold these by number, so new ones go last.
enum class EventKind : std::uint8_t {
    footstep,
    jump,
    land,    ///< `amount` is the speed of the fall, in m/s.
    splash,  ///< `amount` is the speed of entry, in m/s.
    teleport,
    jump_pad,
    rail_grab,
    crate_drop,
    move_start,  ///< `amount` is the move's number.
    hit,         ///< `owner` hit `other`, and `amount` is the damage.
    block,       ///< `other` blocked `owner`.
    hurt,        ///< The level did `amount` of damage.
    knockout,    ///< `owner` has no health left, and `other` hit them last, if anyone did.
    ring_out,    ///< `owner` fell out of the world, and `other` hit them last, if anyone did.
    checkpoint,  ///< `owner` entered the checkpoint whose place in the level's list is `amount`.
    spawn,
    thrown,       ///< `owner` threw `other`. It comes beside the `hit` that does the damage.
    ball_strike,  ///< `owner` struck the ball, which is `other`, at `amount` m/s.
    ball_bounce,  ///< The ball met the player `other`, or something else if that is no_entity, at `amount` m/s.
    goal,         ///< The ball entered the goal that team `amount` defends. `other` touched it last, if anyone did.
};
constexpr int event_kind_count = static_cast<int>(EventKind::goal) + 1;

constexpr bool is_blow(EventKind kind) {
    return kind == EventKind::hit || kind == EventKind::block;
}

/// Something to show, play or score. It never affects the simulation.
struct Event {
    EventKind kind = EventKind::footstep;
    EntityId owner = no_entity;
    /// The owner's event_count, or a blow's swing. It identifies the event however often its tick is stepped.
    std::uint16_t number = 0;
    EntityId other = no_entity;
    Vec3 position;
    float amount = 0;
};

/// What a tick gives besides the next state. Callers keep one, so that no tick allocates.
struct StepOutput {
    std::vector<Event> events;
    std::vector<Splash> splashes;  ///< At most max_splashes_per_tick.
    /// The x, y, a and b presses that fired, for each of the state's players.
    std::vector<std::uint8_t> presses;
};

}  // namespace breakwater
