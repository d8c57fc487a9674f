#pragma once

#include <map>

#include "client/render/scene/animator.h"
#include "client/render/scene/camera_rig.h"
#include "client/render/scene/effects.h"
#include "client/render/scene/shape.h"

namespace breakwater::render {

/// Everything that moves in a frame, as plain lists.
struct Picture {
    Shot shot;
    Shapes shapes;
    std::size_t visible_shapes = 0;  ///< The rest are the first-person viewer's body, which only casts a shadow.
    Shapes first_person_limbs;
    std::vector<Sprite> sprites;
    std::vector<Wake> wakes;
    std::vector<NameTag> name_tags;  ///< The farthest first.
    Colour flash = black.faded(0);   ///< It closes in from the rim when the viewer is hurt.
    float time = 0;                  ///< In seconds, wrapping at 1,000 so that a float holds it finely.
    float dt = 0;
};

/// Turns each frame of one map into a Picture, with no call to OpenGL.
class Composer {
public:
    const Picture& compose(const Frame& frame, const Moment& moment);

private:
    struct Actor {
        Animator animator;
        std::uint8_t warp_count = 0;
        float flash = 0;
    };

    void note_hits(std::span<const Event> events);
    void add_bodies(const Moment& moment);
    void add_player(const Moment& moment, const Entity& player);
    void add_name_tag(const Moment& moment, const Entity& player);

    /// Returns how far below the feet the ground is.
    float add_contact_shadow(const Moment& moment, const Entity& body);

    Picture picture_;
    std::optional<Seconds> last_time_;
    float detail_range_ = 0;
    CameraRig camera_;
    Effects effects_;
    std::map<EntityId, Actor> actors_;
};

/// A frame's time as Picture::time has it.
float wrapped_time(Seconds time);

}  // namespace breakwater::render
