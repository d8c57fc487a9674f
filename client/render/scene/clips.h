// The animations. Each is a function from how a body is moving to a pose.
#pragma once

#include <cstdint>

#include "client/render/scene/pose.h"
#include "shared/sim/fight/moves.h"

namespace breakwater::render {

enum class Clip : std::uint8_t {
    idle,
    run,
    crouch,
    jump,
    fall,
    rail,
    guard,
    stunned,
    thrown,
    cheer,
    cheer_afloat,
    down,
    tread_water,
    swim,
    swim_up,
    swim_down
};

struct Gait {
    float time = 0;    ///< Since the clip began, in s.
    float stride = 0;  ///< The legs' cycle, in radians. It advances with distance, so that feet do not skate.
    Vec3 velocity;     ///< In the figure's own axes.
};

Pose clip_pose(Clip clip, const Gait& gait);

/// `base`, with the arms up to block.
Pose guarding_pose(Pose base);

/// `base`, giving at the knees as it lands. `depth` is in metres.
Pose landing_pose(Pose base, float depth);

/// The pose `tick` ticks into a move, played over `base`. A move with no animation of its own throws a hand or a
/// foot at its hitbox.
Pose move_pose(const Move& move, float tick, const Pose& base);

}  // namespace breakwater::render
