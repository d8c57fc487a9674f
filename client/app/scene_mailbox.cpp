#include "client/app/scene_mailbox.h"

#include <algorithm>
#include <utility>

namespace breakwater {
namespace {

/// While no frame is drawn, as in a minimised window, older events are dropped.
constexpr std::ptrdiff_t max_undrawn_events = 256;

}  // namespace

void SceneMailbox::publish() {
    const std::lock_guard lock(mutex_);
    std::swap(draft_, newest_);
    is_fresh_ = true;
    events_.insert(events_.end(), newest_->scene.events.begin(), newest_->scene.events.end());
    events_.erase(events_.begin(), events_.end() - std::min(std::ssize(events_), max_undrawn_events));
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
