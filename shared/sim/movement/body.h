#pragma once

#include "shared/math/box.h"
#include "shared/sim/input.h"
#include "shared/sim/state.h"
#include "shared/sim/tuning.h"

namespace breakwater {

/// No body moves faster along any axis, in m/s.
constexpr float max_axis_speed = 500;

/// No body is further from the origin along any axis, in m: past any level, and within what the wire carries.
constexpr float max_body_coordinate = 4064;

constexpr Vec3 clamped_to(Vec3 vector, float limit) {
    return highest(lowest(vector, {limit, limit, limit}), {-limit, -limit, -limit});
}

/// A motion or a velocity without its y in the 2D game, and otherwise whole.
constexpr Vec3 kept_in_plane(const Tuning& tuning, Vec3 vector) {
    return {vector.x, tuning.plane ? 0 : vector.y, vector.z};
}

/// An upright box in motion: what the collision code needs of a player or a crate.
struct Body {
    Vec3 position;  ///< The centre of its base.
    Vec3 velocity;
    Vec3 size;

    [[nodiscard]] constexpr Box box() const { return Box::standing_on(position, size); }
};

constexpr Vec3 body_size(const Tuning& tuning, bool crouched) {
    return {tuning.body.width, tuning.body.width, crouched ? tuning.body.crouch_height : tuning.body.height};
}

constexpr Body body_of(const Tuning& tuning, const PlayerState& player) {
    return {player.position, player.velocity, body_size(tuning, player.crouched)};
}

constexpr Box box_of(const Tuning& tuning, const PlayerState& player) {
    return body_of(tuning, player).box();
}

constexpr Box box_of(const CrateState& crate) {
    return Box::standing_on(crate.position, crate.size);
}

/// In m/s^2. It is clamped, as a client's state comes from the network and may hold any number.
constexpr float gravity_on(const Tuning& tuning, const PlayerState& player) {
    constexpr float heaviest = 8;
    return tuning.move.gravity * std::clamp(1 + player.extra_gravity, 0.0F, heaviest);
}

constexpr Vec3 wish_of(const PlayerState& player) {
    return {axis_value(player.wish[0]), axis_value(player.wish[1]), 0};
}

}  // namespace breakwater
