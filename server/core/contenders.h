#pragma once

#include <span>
#include <utility>
#include <vector>

#include "shared/sim/state.h"

namespace breakwater {

/// The players who could soon touch the ball. Every client simulates the first few, however far off they are,
/// because it cannot predict the ball without predicting them.
class Contenders {
public:
    /// Call it after each tick.
    void update(const State& state);

    /// The likeliest first. Empty if there is no ball.
    [[nodiscard]] std::span<const EntityId> ids() const { return ids_; }

private:
    std::vector<EntityId> ids_;
    std::vector<std::pair<float, EntityId>> ranked_;  ///< Kept so that a tick allocates nothing.
};

}  // namespace breakwater
