#include "client/prediction/body_easing.h"

#include <cmath>

namespace breakwater {
namespace {

/// After this many fading times, even the largest offset is under a millimetre.
constexpr double fading_times_kept = 10;

}  // namespace

void BodyEasing::add(const Entity& body, Vec3 gap, Seconds now) {
    if (gap == Vec3{}) {
        return;
    }
    const Offset added{body.id, body.warp_count, offset(body, now) + gap, now};
    std::erase_if(offsets_, [&](const Offset& old) {
        return old.id == body.id || now - old.since > fading_times_kept * fading_time_;
    });
    offsets_.insert(std::ranges::lower_bound(offsets_, body.id, {}, &Offset::id), added);
}

void BodyEasing::drop(EntityId id) {
    std::erase_if(offsets_, [id](const Offset& old) { return old.id == id; });
}

Vec3 BodyEasing::offset(const Entity& body, Seconds now) const {
    const Offset* found = find_by_id(offsets_, body.id);
    const double age = found != nullptr ? std::max(now - found->since, 0.0) / fading_time_ : fading_times_kept;
    if (age >= fading_times_kept || found->warp_count != body.warp_count) {
        return {};
    }
    return found->gap * static_cast<float>(std::exp(-age));
}

}  // namespace breakwater
