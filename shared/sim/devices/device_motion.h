// Where a mover stands: a pure function of its state and the tick, whose phase is counted in whole ticks.
#pragma once

#include "shared/sim/state.h"
#include "shared/sim/tuning.h"
#include "shared/world/level.h"

namespace breakwater {

/// A mover is named in contacts and supports by an id past those of the entities.
constexpr EntityId mover_id(int device) {
    return static_cast<EntityId>(entity_id_count + device);
}

constexpr bool is_body_id(EntityId id) {
    return id < entity_id_count;
}

/// A device that a killtarget has taken out of the game is `off`, with this progress.
constexpr std::uint32_t removed_progress = UINT32_MAX;

constexpr bool is_removed(const DeviceState& state) {
    return state.phase == DevicePhase::off && state.progress == removed_progress;
}

/// Whether the device is neither solid nor drawn.
inline bool is_absent(const Device& device, const DeviceState& state) {
    return is_removed(state) || (device.kind == DeviceKind::wall && state.phase == DevicePhase::off);
}

/// How far a device is from where the map draws it, `fraction` of a tick after `tick` was stepped.
Vec3 device_offset(const Device& device, const DeviceState& state, const Tuning& tuning, Tick tick,
                   float fraction = 0);

/// How far the mover with this id moved in the state's last tick. Zero for any other id.
Vec3 mover_motion(const Level& level, const State& state, const Tuning& tuning, EntityId id);

/// A time from a map as the nearest number of ticks, from `least` up to some days' worth.
Tick whole_ticks(float seconds, const Tuning& tuning, Tick least);

/// Ticks since the phase began, and never negative.
Tick phase_age(const DeviceState& state, Tick tick);

/// The ticks that a door, platform or button takes from end to end.
Tick travel_ticks(const Device& device, const Tuning& tuning);

/// How many ticks of its travel a mover has covered. For one that loops, this wraps.
Tick progress_at(const Device& device, const DeviceState& state, const Tuning& tuning, Tick tick);

/// Whether a train with this progress is at a corner where it waits to be fired.
bool is_at_stop(const Device& train, const Tuning& tuning, Tick progress);

/// The corner that a train came to on `tick`, if it fires anything there, or else null.
const PathPoint* firing_corner(const Device& train, const DeviceState& state, const Tuning& tuning, Tick tick);

/// What a pad throws a body at, under this gravity.
Vec3 launch_velocity(const Device& pad, float gravity);

/// What one blow of a hurt trigger, or of a blocked mover, deals.
inline int whole_damage(const Device& device) {
    constexpr float deadly = 10000;
    return static_cast<int>(std::clamp(device.damage + 0.5F, 0.0F, deadly));
}

/// Calls `visit` with the index of each device that can ever reach into `area`, in rising order.
template <class Visit>
void for_each_device_near(const Level& level, const Box& area, Visit&& visit) {
    std::array<std::uint16_t, max_level_devices> buffer;
    for (const int index : level.device_reaches.find_near(area, buffer)) {
        visit(index);
    }
}

}  // namespace breakwater
