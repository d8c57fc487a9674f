#pragma once

#include <optional>

#include "client/render/scene/moment.h"

namespace breakwater::render {

/// The share of the picture's height, at its top, that is left to the HUD's health bars.
constexpr float side_view_headroom = 0.16F;

/// The part of the game's plane that the side view shows.
struct SideWindow {
    Vec3 centre;  ///< `y` is that of the nearest body that is shown.
    float half_height = 0;
};

/// Frames the player as closely as possible, with their partner, and the ball or else their nearest opponent. The
/// view widens at once for a body that would leave it, and narrows gently.
class SideFraming {
public:
    /// The first call jumps straight to its framing, with no easing.
    SideWindow update(const Frame& frame, const Moment& moment, const Entity& player, float aspect, float dt);

private:
    /// A second body to keep in view. When it changes or teleports, the view pans to it.
    class Companion {
    public:
        /// What to keep in the window: the body's box, or with no body the player's.
        Box follow(const Moment& moment, const Entity* body, const Box& player, float dt);

        [[nodiscard]] EntityId id() const { return id_; }

    private:
        EntityId id_ = no_entity;
        std::uint8_t warp_count_ = 0;
        std::optional<Box> last_;
        Vec3 lag_;
    };

    Companion partner_;
    Companion focus_;
    std::optional<Box> held_;
    float least_half_height_ = 0;
};

}  // namespace breakwater::render
