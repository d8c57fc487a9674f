#pragma once

#include "client/render/scene/clips.h"
#include "shared/sim/entity.h"
#include "shared/sim/rules.h"

namespace breakwater::render {

/// What the picture asks of a player, beyond what their body is doing.
struct Acting {
    float pace = 1;  ///< How fast the world's time runs. Fades between clips ignore it.
    bool cheers = false;
    bool is_mirrored = false;  ///< Set in the side view, so that both fighters show their chests.
};

/// One player's animation state: a clip, and the move played over it. Changing either fades from the current pose.
/// Choosing the one that is already running does not restart it.
class Animator {
public:
    /// `medium` is what holds the body up. It is passed in because an attacker's stance does not tell.
    void update(const Entity& player, Medium medium, const Rules& rules, float dt, const Acting& acting = {});

    /// Restarts the recoil, for a blow that landed or was blocked.
    void note_blow();

    /// Starts a tumble, which lasts until the body lands or recovers.
    void note_throw() { since_throw_ = 0; }

    [[nodiscard]] const Pose& pose() const { return pose_; }
    [[nodiscard]] Clip clip() const { return clip_; }

    /// The way that the body faces, in radians. It trails the view a little.
    [[nodiscard]] float yaw() const { return yaw_; }

private:
    static constexpr float long_ago = 10;  ///< Seconds.

    [[nodiscard]] Clip choose_clip(const Entity& player, Medium medium, const Acting& acting) const;
    void follow_body(const Entity& player, Medium medium, float dt);
    void fade_from_current_pose(float seconds);

    bool started_ = false;
    Clip clip_ = Clip::idle;
    int move_ = 0;
    float move_tick_ = 0;
    bool is_mirrored_ = false;
    float guard_ = 0;  ///< How far the arms are raised to block.
    float since_throw_ = long_ago;
    float since_landing_ = long_ago;
    float landing_depth_ = 0;
    float fall_speed_ = 0;
    Gait gait_;
    float yaw_ = 0;
    Pose pose_;
    Pose faded_from_;
    float fade_ = 1;  ///< From 0 at a change to 1 when it is over.
    float fade_time_ = 1;
};

}  // namespace breakwater::render
