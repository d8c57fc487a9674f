#pragma once

#include <span>

#include "client/render/frame.h"
#include "shared/net/roster.h"
#include "shared/sim/input.h"

namespace breakwater {

/// The camera of a spectator or a replay. It follows one player, or flies free.
class Watcher {
public:
    /// Steps through the players, with the free camera between the last and the first.
    void follow_next(int step) { steps_ += step; }

    /// Flies by `controls`, and moves on from a player who has left. `camera` is where the last frame was seen
    /// from.
    void update(std::span<const RosterEntry> roster, const Controls& controls, Vec3 camera, Seconds elapsed);

    /// no_entity while the camera flies free, or if nobody is playing.
    [[nodiscard]] EntityId followed() const { return followed_; }

    void aim(Frame& frame) const;

private:
    void take_steps(std::span<const RosterEntry> roster);

    int steps_ = 0;  ///< The sum of follow_next() steps since the last update().
    EntityId followed_ = no_entity;
    bool flies_free_ = false;
    Vec3 position_;
};

}  // namespace breakwater
