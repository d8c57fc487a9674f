#pragma once

#include "client/render/scene/clips.h"
#include "shared/sim/entity.h"
#include "shared/sim/rules.h"

namespace breakwater::render {

/// One player's animation state machine. Its state is a clip and the move played over it. A change of either fades
/// from the pose that was showing, and choosing the running one again does not restart it.
class Animator {
public:
    /// `medium` is what holds the body up, which an attacker's stance does not say.
    void update(const Entity& player, Medium medium, const Rules& rules, float dt);

    [[nodiscard]] const Pose& pose() const { return pose_; }
    [[nodiscard]] Clip clip() const { return clip_; }
    [[nodiscard]] float clip_time() const { return gait_.time; }

    /// The way that the body faces, in radians. It trails the view a little.
    [[nodiscard]] float yaw() const { return yaw_; }

private:
    void fade_from_current_pose(float seconds);

    bool started_ = false;
    Clip clip_ = Clip::idle;
    int move_ = 0;
    float move_tick_ = 0;
    Gait gait_;
    float yaw_ = 0;
    Pose pose_;
    Pose faded_from_;
    float fade_ = 1;  ///< From 0 at a change to 1 when it is over.
    float fade_time_ = 1;
};

}  // namespace breakwater::render
