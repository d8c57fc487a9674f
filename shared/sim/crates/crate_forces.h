// What acts on a crate at the start of a tick. Other bodies act only through Others, and never by a sum of floats,
// which would depend on their order. So a client that simulates a few crates gets exactly the server's result.
#pragma once

#include <optional>

#include "shared/sim/movement/body.h"
#include "shared/sim/step_context.h"

namespace breakwater {

/// What the bodies around a crate do to it.
struct CrateContacts {
    Vec3 push;                    ///< From players, directly or through one other crate. Each axis is -1 to 1.
    Vec3 knock;                   ///< The velocity that crates which are about to hit it hand on, in m/s.
    float load = 0;               ///< What stands on it, as a volume of water in m^3.
    bool crowded = false;         ///< Another body overlaps it.
    bool on_a_head = false;       ///< A player is just under it.
    float way_up = 0;             ///< The rise, in m, that would put it on top of the crates that it overlaps.
    std::optional<Vec3> support;  ///< Where the top of the body that it stood on is now.

    [[nodiscard]] bool is_calm() const { return push == Vec3{} && knock == Vec3{} && !crowded && !on_a_head; }
};

CrateContacts feel_contacts(const StepContext& context, const CrateState& crate);

/// Whether a player is just under a box.
bool is_on_a_head(const Others& others, const Box& box);

/// The top of the body with this id, if it is near the box.
std::optional<Vec3> top_of_body(const Others& others, const Box& near, EntityId id);

/// What gravity and the water do to a crate.
struct Buoyancy {
    bool near_water = false;  ///< In it, or only a hop above it.
    float submerged = 0;      ///< The share of its volume.
    Vec3 acceleration;        ///< In m/s^2.
    float stiffness = 0;      ///< How much that falls for each metre that the crate rises, in 1/s^2.
    float displaced = 0;      ///< The mass of water that it displaces, as a share of its own.
    float water_speed = 0;    ///< Upward, in m/s.
    Vec3 current;             ///< What it floats in or stands on, in m/s.
};

Buoyancy feel_buoyancy(const StepContext& context, const CrateState& crate, float load);

/// `velocity` after one tick of gravity, buoyancy and drag.
Vec3 buoyed(const StepContext& context, const Buoyancy& buoyancy, Vec3 velocity);

}  // namespace breakwater
