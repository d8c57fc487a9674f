#pragma once

#include <span>
#include <vector>

#include "shared/math/box.h"
#include "shared/sim/entity.h"

namespace breakwater {

/// A player or a crate at the start of a tick, as the other bodies meet it.
struct Obstacle {
    EntityId id = no_entity;
    Box box;  ///< Around its position rounded to the wire's steps, so a client knows a resting body's box exactly.
    Vec3 velocity;
};

/// Every body's box at the start of a tick. Bodies affect each other only through this, so their order never
/// matters.
class Others {
public:
    /// Takes the state's own bodies, and `remote`: the bodies that the caller knows but does not simulate.
    void rebuild(const Tuning& tuning, const State& state, std::span<const Entity> remote = {});

    /// Replaces `found` with the obstacles that overlap `area`, in order of id.
    void find(const Box& area, std::vector<const Obstacle*>& found) const;
};

}  // namespace breakwater
