// What the main thread hands to the render thread.
#pragma once

#include <array>
#include <mutex>
#include <optional>
#include <vector>

#include "client/input/player_input.h"
#include "client/ui/ui_picture.h"

namespace breakwater {

/// The renderer carries a scene on to the moment of its frame, so a faster display needs no more of them.
constexpr Seconds scene_interval = 1.0 / 125;

struct Scene {
    WorldView world;
    Seconds made_at = 0;
    double pace = 1;  ///< How fast the world's time runs: a replay's speed, or 0 while it is paused.
    Frame frame;      ///< Without its world, events, times, angles and quality, which are filled in as it is drawn.
    UiPicture ui;
    std::optional<Quality> quality;  ///< If unset, what suits the graphics driver.
    bool awaits_map = false;         ///< The interface says that the map is being prepared.
    bool vsync = true;
    int frame_cap = 0;
};

/// Three scenes take turns, so neither thread ever waits for the other's work: one is being made, one is being
/// drawn, and the newest lies between them.
class SceneMailbox {
public:
    /// For the main thread: the scene to fill in. It holds an old one, whose buffers can be used again.
    [[nodiscard]] Scene& draft() { return *draft_; }
    void publish(std::span<const Event> events);

    /// The angles go apart from the scene, so that the mouse turns the very next frame.
    void set_angles(ViewAngles angles);

    struct Delivery {
        Scene& scene;
        Frame frame;
    };

    /// For the render thread: the newest scene, and its frame for `now`. Both last until the next call.
    Delivery take(Seconds now);

private:
    std::array<Scene, 3> scenes_;
    Scene* draft_ = scenes_.data();
    Scene* drawn_ = &scenes_[1];
    std::vector<Event> drawn_events_;

    std::mutex mutex_;  ///< Guards what follows.
    Scene* newest_ = &scenes_[2];
    bool is_fresh_ = false;
    std::vector<Event> events_;
    ViewAngles angles_;
};

}  // namespace breakwater
