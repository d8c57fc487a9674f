#pragma once

#include <span>
#include <utility>
#include <vector>

#include "shared/sim/state.h"

namespace breakwater {

/// The players who could soon touch the ball. Every client simulates the first few, wherever it is itself: it can
/// foresee the ball only as far as it can foresee them.
class Contenders {
public:
    /// After each tick.
    void update(const State& state);

    /// The likeliest first. Empty if there is no ball.
    [[nodiscard]] std::span<const EntityId> ids() const { return ids_; }

private:
    std::vector<EntityId> ids_;
    std::vector<std::pair<float, EntityId>> ranked_;  ///< Kept so that a tick allocates nothing.
};

}  // namespace breakwater
