// Where the ball is going, as a player judges it: in still water, and with nobody in its way.
#pragma once

#include <vector>

#include "shared/sim/controller.h"

namespace breakwater {

struct Tuning;

struct BallMoment {
    Vec3 centre;
    Vec3 velocity;
};

/// One tick on.
BallMoment drifted(const Level& level, const Tuning& tuning, BallMoment ball);

class BallPath {
public:
    static constexpr int ticks_foreseen = 90;

    /// Call it on each tick. It takes `reaction_ticks` to notice that the ball has left the path.
    void follow(const Situation& situation, const Entity& ball, int reaction_ticks);

    /// The ball's centre so many ticks from now, or as far on as the path goes.
    [[nodiscard]] Vec3 at(int ticks) const;

    [[nodiscard]] Vec3 velocity() const { return moments_[age_].velocity; }

private:
    std::vector<BallMoment> moments_;
    std::size_t age_ = 0;
    int surprised_ticks_ = 0;
};

}  // namespace breakwater
