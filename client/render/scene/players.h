#pragma once

#include <map>

#include "client/render/scene/animator.h"
#include "client/render/scene/figure.h"
#include "client/render/scene/picture.h"

namespace breakwater::render {

/// Puts the players and a race's ghost in the picture, and keeps their animations from frame to frame.
class Players {
public:
    /// Call once a frame, after the picture has its shot and all its other shapes.
    void add(const Frame& frame, const Moment& moment, Picture& picture);

private:
    struct Actor {
        Animator animator;
        std::uint8_t warp_count = 0;
        float flash = 0;
    };

    void note(std::span<const Event> events);
    void add_player(const Frame& frame, const Moment& moment, const Entity& player, Picture& picture);
    void add_ghost(const Frame& frame, const Moment& moment, Entity ghost, Picture& picture);

    std::map<EntityId, Actor> actors_;
    Animator ghost_;
};

}  // namespace breakwater::render
