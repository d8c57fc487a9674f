// The geometry of a blow, which the server's judge and the client's foresight share.
#pragma once

#include <optional>

#include "shared/sim/entity.h"
#include "shared/sim/events.h"
#include "shared/sim/rules.h"

namespace breakwater {

/// An active hitbox, placed in the world.
struct Strike {
    const Move* move = nullptr;
    EntityId owner = no_entity;
    std::uint8_t swing = 0;
    Vec3 origin;   ///< What the move's hitbox is measured from.
    Vec3 forward;  ///< Level, and of length 1.

    [[nodiscard]] Box bounds() const;
    [[nodiscard]] bool touches(const Box& body) const;

    /// Where the blow comes from, which a wall can hide a body from.
    [[nodiscard]] Vec3 source() const;

    /// The level direction in which it drives a body.
    [[nodiscard]] Vec3 push_on(const Box& body) const;

    /// Whether the target's guard faces it, and is low enough.
    [[nodiscard]] bool is_blocked_by(const Entity& target, const Box& body) const;

    /// A hit or a block, at the point of `body` that is nearest to the blow.
    [[nodiscard]] Event event(EventKind kind, EntityId target, const Box& body, int damage) const;
};

/// The fighter's own, then their projectile's.
using Strikes = std::array<std::optional<Strike>, 2>;

Strikes strikes_of(const MoveList& moves, const PlayerState& player);

}  // namespace breakwater
