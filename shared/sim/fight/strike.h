// The geometry of a blow.
#pragma once

#include <optional>

#include "shared/sim/step_context.h"

namespace breakwater {

/// An active hitbox, placed in the world.
struct Strike {
    const Move* move = nullptr;
    EntityId owner = no_entity;
    std::uint8_t swing = 0;
    Vec3 origin;   ///< What the move's hitbox is measured from.
    Vec3 forward;  ///< Level, and of length 1.
    TeamId team = no_team;

    [[nodiscard]] Box bounds() const;
    [[nodiscard]] bool touches(const Box& body) const;

    /// Whether it could hit this body at all, wherever that stood.
    [[nodiscard]] bool can_hit(const Entity& target) const;

    /// Where the blow comes from, which a wall can hide a body from.
    [[nodiscard]] Vec3 source() const;

    /// The level direction in which it drives a body.
    [[nodiscard]] Vec3 push_on(const Box& body) const;

    /// Whether the target's guard faces it, and is low enough. No guard stops a grab.
    [[nodiscard]] bool is_blocked_by(const Entity& target, const Box& body) const;

    /// A hit or a block, at the point of `body` that is nearest to the blow.
    [[nodiscard]] Event event(EventKind kind, EntityId target, const Box& body, int damage) const;
};

/// The fighter's own, then their projectile's.
using Strikes = std::array<std::optional<Strike>, 2>;

Strikes strikes_of(const MoveList& moves, const PlayerState& player);

/// Whether the level, or a mover where it now stands, is in the way from a point.
bool is_walled_off(const StepContext& context, Vec3 from, Vec3 way);

}  // namespace breakwater
