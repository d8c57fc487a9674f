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

/// How the ball looks. The simulation gives it no spin, so that comes from how it moves.
class RollingBall {
public:
    /// `dt` is of the world's time.
    void update(const Moment& moment, std::span<const Event> events, float dt);

    /// The water draws the shadow that falls on it.
    void draw(const Moment& moment, Shapes& shapes, std::vector<Sprite>& sprites) const;

private:
    Axes orientation_ = Axes{}.turned(0.6F).pitched(0.5F);
    Vec3 spin_;        ///< Its axis, at a length of radians a second.
    float flash_ = 0;  ///< 1 at a strike.
};

}  // namespace breakwater::render
