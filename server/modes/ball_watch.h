#pragma once

#include <optional>
#include <vector>

#include "shared/sim/simulation.h"

namespace breakwater {

/// Follows the ball from touch to touch, to say who scored, assisted and saved, and whether it is stuck.
class BallWatch {
public:
    struct Credit {
        EntityId scorer = no_entity;
        EntityId assistant = no_entity;
        bool is_own_goal = false;  ///< Then `scorer` is the defender who put it in.
    };

    /// Call it after each tick on which the ball is in play. Returns a player whose save has just held.
    std::optional<EntityId> follow(const Simulation& simulation);

    /// Forgets every touch, for a ball that has been put back.
    void restart() { *this = {}; }

    /// Forgets the touches of a player who has left, as their id may be reused.
    void forget(EntityId player);

    /// Who scored and assisted the goal that `team` has just been given.
    [[nodiscard]] Credit credit(std::uint8_t team) const;

    /// Whether the ball has stayed for a long time in one place, other than where it starts.
    [[nodiscard]] bool is_stuck(const Simulation& simulation) const;

private:
    struct Touch {
        EntityId player = no_entity;
        std::uint8_t team = 0;
        Tick tick = 0;  ///< Of their latest touch in this spell with the ball.
    };

    void note_touch(const Touch& touch);

    Tick now_ = 0;
    int tick_rate_ = 1;
    std::optional<std::uint8_t> warp_count_;
    std::vector<Touch> touches_;        ///< The last few players to have the ball, the latest last.
    std::uint8_t threatened_team_ = 0;  ///< Whose goal the ball was heading into on the tick before.
    std::optional<Touch> save_;         ///< It counts if no goal follows soon.
    Vec3 resting_place_;
    std::optional<Tick> resting_since_;
};

}  // namespace breakwater
