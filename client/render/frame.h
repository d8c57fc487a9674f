// What the renderer is given for a frame, and what it gives back.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "client/prediction/world_view.h"
#include "client/render/camera.h"
#include "client/render/staging.h"
#include "shared/sim/events.h"

namespace breakwater {

enum class View : std::uint8_t { first, third, side };
enum class Quality : std::uint8_t { low, medium, high };

struct Frame {
    const WorldView* world = nullptr;  ///< If null, or without a map, only the sky is drawn.
    std::span<const Event> events;     ///< New since the last frame.
    Seconds time = 0;                  ///< On any steady clock.
    Seconds world_age = 0;             ///< How long before `time` the world view was made. 0 extrapolates nothing.
    float pace = 1;                    ///< How fast the world's time runs, for animations and effects.

    /// The controller's latest angles, in degrees, with pitch positive up. The renderer adds the world's
    /// yaw_offset.
    double yaw = 0;
    double pitch = 0;

    /// The camera is at `free_camera` if that is set. Otherwise it follows `followed`, or failing that the world's
    /// `self`. With nobody to follow it tours the map, as behind the menu.
    View view = View::first;
    std::optional<Vec3> free_camera;
    EntityId followed = no_entity;  ///< In the first-person view, another player is seen through their own angles.
    EntityId partner = no_entity;   ///< A second player whom the side view keeps in the picture.
    float field_of_view = 100;      ///< Degrees across a 16:9 picture. A wider window shows more.

    Staging staging;

    Quality quality = Quality::medium;
    int width = 1280;  ///< The drawable's size, in pixels.
    int height = 720;
    bool show_ghost = false;  ///< Draw the viewer's box where the server last had it.
    bool show_hitboxes = false;
};

/// Where to write the name of a player who is in sight.
struct NameTag {
    EntityId player = no_entity;
    float x = 0;  ///< From 0 at the picture's left to 1 at its right.
    float y = 0;  ///< From 0 at the top to 1 at the bottom. The text stands on this point, centred.
    float distance = 0;
};

struct FrameReport {
    Camera camera;
    std::vector<NameTag> name_tags;  ///< The farthest first.
    std::uint64_t map = 0;           ///< The hash of the map that was drawn, or 0.
    double frames_per_second = 0;
    int draw_calls = 0;
    int triangles = 0;
    Seconds cpu_time = 0;  ///< How long draw() took. The GPU may still be working.
};

}  // namespace breakwater
