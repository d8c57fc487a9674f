#include "client/game/scene.h"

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

}  // namespace breakwater
