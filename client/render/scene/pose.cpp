#include "client/render/scene/pose.h"

#include "client/render/scene/easing.h"

namespace breakwater::render {

Pose blend(const Pose& from, const Pose& to, float share) {
    const auto number = [&](float Pose::* part) { return mix(from.*part, to.*part, share); };
    const auto pair = [&](Pair Pose::* part) {
        return Pair{lerp((from.*part)[0], (to.*part)[0], share), lerp((from.*part)[1], (to.*part)[1], share)};
    };
    return {.hips = lerp(from.hips, to.hips, share),
            .lean = number(&Pose::lean),
            .twist = number(&Pose::twist),
            .tilt = number(&Pose::tilt),
            .bank = number(&Pose::bank),
            .lift = number(&Pose::lift),
            .hands = pair(&Pose::hands),
            .feet = pair(&Pose::feet),
            .seen_hands = pair(&Pose::seen_hands),
            .seen_kick = number(&Pose::seen_kick)};
}

}  // namespace breakwater::render
