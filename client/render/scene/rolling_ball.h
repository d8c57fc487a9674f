#pragma once

#include <optional>

#include "client/render/scene/moment.h"
#include "client/render/scene/shape.h"
#include "client/render/scene/sprite.h"

namespace breakwater::render {

/// The ball's shadow, which falls straight down so that it shows where the ball is. A ring around it closes in as
/// the ball comes down.
struct BallShadow {
    Vec3 centre;
    Vec3 normal{0, 0, 1};
    float radius = 0;
    float ring_radius = 0;
    float ring_strength = 0;  ///< From 0 to 1.
    bool is_on_liquid = false;
};

/// Nothing if there is no ball, or nothing under it.
std::optional<BallShadow> ball_shadow(const Moment& moment);

/// Draws the ball. The simulation has no spin, so the spin is inferred from the ball's motion.
class RollingBall {
public:
    /// `dt` is in the world's time, so it is 0 during a pause.
    void update(const Moment& moment, std::span<const Event> events, float dt);

    /// Leaves out a shadow that falls on water, which the water draws.
    void draw(const Moment& moment, Shapes& shapes, std::vector<Sprite>& sprites) const;

private:
    Axes orientation_ = Axes{}.turned(0.6F).pitched(0.5F);
    Vec3 spin_;        ///< Along the axis of spin, with a length in radians a second.
    float flash_ = 0;  ///< 1 at a strike, fading to 0.
};

}  // namespace breakwater::render
