#include "client/game/watcher.h"

#include <algorithm>
#include <utility>

namespace breakwater {
namespace {

constexpr float flying_speed = 18;  // m/s

}  // namespace

void Watcher::take_steps(std::span<const RosterEntry> roster) {
    const std::ptrdiff_t stops = std::ssize(roster) + 1;
    const std::ptrdiff_t place = std::ranges::find(roster, followed_, &RosterEntry::id) - roster.begin();
    const std::ptrdiff_t next = (place + std::exchange(steps_, 0) % stops + stops) % stops;
    flies_free_ = next == std::ssize(roster);
    followed_ = flies_free_ ? no_entity : roster[next].id;
}

void Watcher::update(std::span<const RosterEntry> roster, const Controls& controls, Vec3 camera, Seconds elapsed) {
    if (steps_ != 0) {
        take_steps(roster);
    }
    if (!flies_free_) {
        if (find_by_id(roster, followed_) == nullptr) {
            followed_ = roster.empty() ? no_entity : roster.front().id;
        }
        position_ = camera;
        return;
    }
    const Angle yaw = angle_from_degrees(controls.yaw);
    const Angle pitch = angle_from_degrees(controls.pitch);
    const Vec3 ahead = heading(yaw) * cosine(pitch) + Vec3{0, 0, sine(pitch)};
    const Vec3 aside = heading(static_cast<Angle>(yaw - quarter_turn));
    position_ += (ahead * controls.forward + aside * controls.right) * (flying_speed * static_cast<float>(elapsed));
}

void Watcher::aim(Frame& frame) const {
    frame.followed = followed_;
    frame.free_camera = flies_free_ ? std::optional(position_) : std::nullopt;
}

}  // namespace breakwater
