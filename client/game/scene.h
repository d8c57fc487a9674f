#pragma once

#include <span>
#include <vector>

#include "client/input/player_input.h"
#include "client/render/frame.h"

namespace breakwater {

/// The game at one moment, as plain data that points to nothing that changes. Any number of frames may be drawn
/// from it, on any thread.
struct Scene {
    WorldView world;
    std::vector<Event> events;  ///< New since the last scene.
    Seconds made_at = 0;
    double pace = 1;  ///< How fast the world's time runs: a replay's speed, or 0 while it is paused.
    Frame frame;      ///< The camera and the staging. frame_at() adds the rest.
};

/// The frame to draw at `now`. It points into `scene`. Clear the scene's events once it is drawn, or the next frame
/// repeats them. The shell sets the frame's size and quality.
Frame frame_at(const Scene& scene, Seconds now, ViewAngles angles);

/// Appends `later`, and drops the oldest events if they pile up because no frame is drawn, as in a minimised
/// window.
void add_undrawn_events(std::vector<Event>& events, std::span<const Event> later);

}  // namespace breakwater
