#pragma once

#include "client/render/scene/axes.h"
#include "client/render/scene/moment.h"
#include "client/render/scene/side_framing.h"
#include "client/render/scene/viewpoint.h"
#include "shared/world/sky.h"

namespace breakwater::render {

/// Where a frame is seen from, and what follows from that.
struct Shot {
    Viewpoint viewpoint;
    Vec3 focus;                    ///< Detail and shadows are best around this.
    EntityId subject = no_entity;  ///< The player that the camera follows.
    bool hides_subject = false;    ///< The camera is inside the subject's body.
    /// First-person view only: the eye that the arms hang from, which lags the camera.
    std::optional<Axes> arms;
    bool is_cutaway = false;    ///< The side view, whose near plane cuts through the level.
    bool shows_winner = false;  ///< The subject is the match's winner.
};

/// Places the camera for each frame, and holds what eases from one frame to the next.
class CameraRig {
public:
    explicit CameraRig(const Sky& sky = {}) : sun_direction_(sky.sun_direction) {}

    Shot update(const Frame& frame, const Moment& moment, float dt);

private:
    enum class Billing : std::uint8_t { player, winner, scorer };

    struct Subject {
        EntityId id = no_entity;
        std::uint8_t warp_count = 0;
        View view = View::first;
        Billing role = Billing::player;
        bool operator==(const Subject&) const = default;
    };

    Shot follow(const Frame& frame, const Moment& moment, const Entity& player, float dt);
    Shot tour(const Frame& frame, const Moment& moment, float dt);
    Shot show_winner(const Frame& frame, const Moment& moment, const Entity& winner, float dt);
    Shot chase_ball(const Frame& frame, const Moment& moment, const Entity& ball, Vec3 goal, float dt);
    Vec3 smooth_steps(const Moment& moment, const Entity& player, float dt);
    Axes lagging_arms(const Axes& head, float dt);
    Axes on_boom(const Moment& moment, const Axes& pivot, float full_length, float dt);

    /// The share of a gap that closes in this frame: all of it after a cut.
    [[nodiscard]] float ease(float dt, float lag) const;

    Vec3 sun_direction_;
    std::optional<Subject> subject_;
    bool cut_ = true;  ///< The camera jumps in this frame, with no easing.
    float last_feet_height_ = 0;
    bool was_on_foot_ = false;
    float step_lag_ = 0;  ///< How far the eye trails behind the stairs, in m.
    float boom_length_ = 0;
    Axes arms_;
    SideFraming side_;
    float since_cut_ = 0;
    float bearing_ = 0;  ///< The camera's direction from the winner or the ball, in radians.
    Vec3 aim_;           ///< The lagging position of the winner or the ball that the camera aims at.
    float tour_angle_ = 0;
};

/// A viewpoint at `position`, with the frame's angles and field of view.
Viewpoint free_viewpoint(const Frame& frame, Vec3 position);

}  // namespace breakwater::render
