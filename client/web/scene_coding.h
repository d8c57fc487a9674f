// A page over plain HTTP has no shared memory, so the worker that ticks and the worker that draws pass each other
// bytes. Both run one program, so the bytes are the structs' own, and need no version and no distrust.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "client/game/scene.h"

namespace breakwater::web {

/// Sends the map, the rules and the water only when they have changed, so one SceneReader must read all that it
/// writes, in order.
class SceneWriter {
public:
    std::string write(const Scene& scene);

private:
    std::shared_ptr<const GameMap> map_;
    std::shared_ptr<const Rules> rules_;
    std::shared_ptr<const Water> water_;
};

class SceneReader {
public:
    /// Brings scene() up to date. The events of scenes that were never drawn are kept, within a limit.
    void read(std::string_view bytes);

    [[nodiscard]] Scene& scene() { return scene_; }

private:
    Scene scene_;
    std::optional<Water> still_water_;  ///< Of the scene's map and rules, which are slow to lay out.
};

/// What the worker that draws tells the one that ticks.
std::string write_drawn_frame(const FrameReport& frame);
FrameReport read_drawn_frame(std::string_view bytes);

}  // namespace breakwater::web
