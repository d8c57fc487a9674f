#include "client/app/scene_mailbox.h"

#include <utility>

namespace breakwater {

void SceneMailbox::publish() {
    const std::lock_guard lock(mutex_);
    std::swap(draft_, newest_);
    is_fresh_ = true;
    add_undrawn_events(events_, newest_->scene.events);
}

void SceneMailbox::set_angles(ViewAngles angles) {
    const std::lock_guard lock(mutex_);
    angles_ = angles;
}

SceneMailbox::Delivery SceneMailbox::take(Seconds now) {
    const std::lock_guard lock(mutex_);
    if (is_fresh_) {
        is_fresh_ = false;
        std::swap(drawn_, newest_);
    }
    drawn_->scene.events = std::exchange(events_, {});
    return {*drawn_, frame_at(drawn_->scene, now, angles_)};
}

}  // namespace breakwater
