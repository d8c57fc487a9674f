#pragma once

#include "client/render/scene/axes.h"
#include "client/render/scene/moment.h"
#include "client/render/scene/viewpoint.h"

namespace breakwater::render {

/// Where a frame is seen from, and what follows from that.
struct Shot {
    Viewpoint viewpoint;
    Vec3 focus;                    ///< Detail and shadows are best around this.
    EntityId subject = no_entity;  ///< The player that the camera follows.
    bool hides_subject = false;    ///< The camera is in their body.
    std::optional<Axes> arms;      ///< In the first-person view: the eye, as the lagging arms have it.
    bool is_cutaway = false;       ///< The side view, whose near plane cuts through the level.
};

/// Places the camera for each frame, and holds what eases from one frame to the next.
class CameraRig {
public:
    Shot update(const Frame& frame, const Moment& moment, float dt);

private:
    struct Subject {
        EntityId id = no_entity;
        std::uint8_t warp_count = 0;
        View view = View::first;
        bool operator==(const Subject&) const = default;
    };

    Shot follow(const Frame& frame, const Moment& moment, const Entity& player, float dt);
    Shot tour(const Frame& frame, const Moment& moment, float dt);
    Shot from_the_side(const Frame& frame, const Moment& moment, const Entity& player, float dt);
    Vec3 smooth_steps(const Moment& moment, const Entity& player, float dt);
    Axes lagging_arms(const Axes& head, float dt);
    Axes on_boom(const Moment& moment, const Axes& pivot, float dt);

    /// The share of a gap that closes in this frame: all of it after a cut.
    [[nodiscard]] float ease(float dt, float lag) const;

    std::optional<Subject> subject_;
    bool cut_ = true;  ///< This frame does not continue the last.
    float last_feet_height_ = 0;
    bool was_on_foot_ = false;
    float step_lag_ = 0;  ///< How far the eye trails behind the stairs, in m.
    float boom_length_ = 0;
    Axes arms_;
    Vec3 side_centre_;
    float side_half_height_ = 0;
    float tour_angle_ = 0;
};

/// The frame's own angles and lens, at `position`.
Viewpoint free_viewpoint(const Frame& frame, Vec3 position);

}  // namespace breakwater::render
