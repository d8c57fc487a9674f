#include "client/game/scene.h"

#include <algorithm>

namespace breakwater {

Frame frame_at(const Scene& scene, Seconds now, ViewAngles angles) {
    Frame frame = scene.frame;
    frame.world = &scene.world;
    frame.events = scene.events;
    frame.time = now;
    frame.world_age = (now - scene.made_at) * scene.pace;
    frame.pace = static_cast<float>(scene.pace);
    frame.yaw = angles.yaw;
    frame.pitch = angles.pitch;
    return frame;
}

void add_undrawn_events(std::vector<Event>& events, std::span<const Event> later) {
    constexpr std::ptrdiff_t max_undrawn_events = 256;
    events.insert(events.end(), later.begin(), later.end());
    events.erase(events.begin(), events.end() - std::min(std::ssize(events), max_undrawn_events));
}

}  // namespace breakwater
