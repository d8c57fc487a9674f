// The moving and triggered parts of a level, with the differences between the Quake games already resolved.
#pragma once

#include <cstdint>
#include <vector>

#include "shared/math/angle.h"
#include "shared/world/brush_set.h"

namespace breakwater {

enum class DeviceKind : std::uint8_t {
    door,
    platform,
    button,
    train,
    bobbing,
    trigger,  ///< Fires its targets when touched or fired. A relay is a trigger without brushes.
    push,
    teleport,
    hurt,
    checkpoint,
    wall,     ///< Stands still, but can come and go.
    counter,  ///< Fires its targets once, when it has been fired `count` times.
    timer,    ///< Fires its targets each `wait`, while it is on.
    gravity,  ///< Sets the gravity of a player who touches it.
};

/// Movers are solid and drawn. The other kinds are volumes that a body passes through, or have no brushes.
constexpr bool is_mover(DeviceKind kind) {
    return kind <= DeviceKind::bobbing || kind == DeviceKind::wall;
}

/// Goes to the end of its travel and back.
constexpr bool is_shuttle(DeviceKind kind) {
    return kind <= DeviceKind::button;
}

constexpr bool acts_on_a_player(DeviceKind kind) {
    return kind == DeviceKind::push || kind == DeviceKind::teleport || kind == DeviceKind::hurt;
}

/// A `wait` that never ends: a door stays open, a trigger fires once, a train stops until it is fired.
constexpr float wait_forever = -1;

struct PathPoint {
    Vec3 position;
    float speed = 0;           ///< m/s, on the leg that starts here. Positive.
    float wait = 0;            ///< Seconds to pause here, or wait_forever.
    int entity = 0;            ///< The place of its path_corner among the file's entities.
    std::vector<int> targets;  ///< The devices that a train fires as it arrives here.
};

/// It has at least two points, and no leg of zero length.
struct Path {
    std::vector<PathPoint> points;
    int loop_to = -1;  ///< The point that follows the last, or -1 if the path ends there.
};

/// Each field's comment says which kinds use it. A mover's place is an offset from where the map draws it.
struct Device {
    DeviceKind kind = DeviceKind::trigger;
    int line = 0;      ///< Of its entity in the map.
    BrushSet brushes;  ///< As drawn. A mover's brushes block players. A volume's are layer_trigger.
    Box reach;         ///< Holds every place that its brushes can be, and `approach`.

    /// Door, platform, button: it waits at `rest`, goes to `rest + travel` at `speed`, and returns after `wait`.
    /// Bobbing: its offset is `travel` x sin(2 pi (t / `period` - `phase`)). A train with no path stands at `rest`.
    Vec3 rest;
    Vec3 travel;
    float speed = 1;   ///< m/s. Positive.
    float wait = 0;    ///< Seconds, or wait_forever. Trigger, push: before it can fire again. Hurt: between blows.
    float period = 1;  ///< Seconds. Positive.
    float phase = 0;   ///< From 0 up to 1.
    Path path;         ///< Train: its offsets. It has no points if the map's path is unusable.

    /// Door, platform, button: a player whose box overlaps `approach` sets it off.
    bool opens_on_approach = false;
    Box approach;

    /// Door, button, trigger: a blow or a projectile sets it off. No touch does.
    bool is_struck = false;

    /// Trigger: only a player who faces within 90 degrees of this sets it off. Zero for any way.
    Vec3 facing;

    /// Until it is fired, a train stands still, a platform stays at `rest + travel`, a wall is absent, and any
    /// other kind does nothing.
    bool starts_off = false;

    /// Door, train, wall, hurt, timer: each firing undoes the last.
    bool toggles = false;

    bool fires_at_start = false;  ///< Trigger: it fires once as the match begins.
    int count = 0;                ///< Counter: at least 1.

    std::vector<int> targets;  ///< The devices that it fires, `delay` seconds later. Following them never loops.
    std::vector<int> removes;  ///< The devices that it then takes out of the game for good.
    float delay = 0;
    std::vector<int> linked;  ///< Door: the other doors that open with it.

    /// The pushes, teleports and hurts without brushes that act on the player who sets it off. One of each at most.
    std::vector<int> effects;

    /// Hurt: for each blow. Movers: to a body that blocks them.
    float damage = 0;
    bool crushes = false;  ///< Door: it does not turn back from a body that blocks it.

    float gravity_share = 1;  ///< Gravity: the share of the usual pull.

    /// Push: the velocity that it sets, unless it has an apex. Teleport: the velocity at the exit.
    Vec3 velocity;

    /// Push: it throws a body in an arc that peaks at `destination`, which is above the centre of `reach`.
    bool has_apex = false;

    /// Teleport: where the feet arrive, and the way that they face.
    Vec3 destination;
    Angle yaw = 0;
    bool takes_crates = true;  ///< Push, teleport.
};

}  // namespace breakwater
