#pragma once

#include "client/render/scene/effects.h"
#include "client/render/scene/picture.h"
#include "client/render/scene/players.h"
#include "client/render/scene/rolling_ball.h"

namespace breakwater::render {

/// Turns each frame of one map into a Picture, with no call to OpenGL.
class Composer {
public:
    explicit Composer(const Sky& sky = {}) : camera_(sky) {}

    const Picture& compose(const Frame& frame, const Moment& moment);

private:
    void add_props(const Frame& frame, const Moment& moment);

    Picture picture_;
    std::optional<Seconds> last_time_;
    bool shows_past_ = false;  ///< A goal's replay is showing, so nothing from live play may linger.
    CameraRig camera_;
    Players players_;
    RollingBall ball_;
    Effects effects_;
};

/// Wraps a time to the range of Picture::time, in which a float stays precise.
float wrapped_time(Seconds time);

}  // namespace breakwater::render
