// What the main thread hands to the render thread.
#pragma once

#include <array>
#include <mutex>
#include <optional>
#include <vector>

#include "client/game/scene.h"
#include "client/ui/ui_picture.h"

namespace breakwater {

/// The renderer extrapolates a scene to its frame's time, so a faster display needs no higher rate.
constexpr Seconds scene_interval = 1.0 / 125;

/// All that the window shows.
struct WindowPicture {
    Scene scene;
    UiPicture ui;
    std::optional<Quality> quality;  ///< Unset to choose by the graphics driver.
    bool awaits_map = false;         ///< The interface says that the map is being prepared.
    bool vsync = true;
    int frame_cap = 0;
};

/// A triple buffer, so that neither thread waits for the other's work: one picture is being made, one is being
/// drawn, and the third is the newest finished one.
class SceneMailbox {
public:
    /// For the main thread: the picture to fill in. It still holds old data, so that its buffers are reused.
    [[nodiscard]] WindowPicture& draft() { return *draft_; }
    void publish();

    /// The angles are sent separately from the scene, so that the mouse turns the very next frame.
    void set_angles(ViewAngles angles);

    struct Delivery {
        WindowPicture& picture;
        Frame frame;
    };

    /// For the render thread: the newest picture, and its frame for `now`. Both last until the next call.
    Delivery take(Seconds now);

private:
    std::array<WindowPicture, 3> pictures_;
    WindowPicture* draft_ = pictures_.data();
    WindowPicture* drawn_ = &pictures_[1];

    std::mutex mutex_;  ///< Guards what follows.
    WindowPicture* newest_ = &pictures_[2];
    bool is_fresh_ = false;
    std::vector<Event> events_;
    ViewAngles angles_;
};

}  // namespace breakwater
