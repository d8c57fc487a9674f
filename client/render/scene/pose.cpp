#include "client/render/scene/pose.h"

#include <utility>

#include "client/render/scene/easing.h"

namespace breakwater::render {

Pose blend(const Pose& from, const Pose& to, float share) {
    const auto number = [&](float Pose::* part) { return mix(from.*part, to.*part, share); };
    const auto pair = [&](Pair Pose::* part) {
        return Pair{lerp((from.*part)[0], (to.*part)[0], share), lerp((from.*part)[1], (to.*part)[1], share)};
    };
    const auto angle = [&](float Pose::* part) { return from.*part + turn_between(from.*part, to.*part) * share; };
    const auto grip = [&](std::size_t side) {
        const HandShape& first = from.grips.at(side);
        const HandShape& second = to.grips.at(side);
        return HandShape{saturate(mix(first.curl, second.curl, share)),
                         saturate(mix(first.spread, second.spread, share)), mix(first.turn, second.turn, share),
                         mix(first.flex, second.flex, share)};
    };
    return {.hips = lerp(from.hips, to.hips, share),
            .lean = number(&Pose::lean),
            .twist = number(&Pose::twist),
            .tilt = angle(&Pose::tilt),
            .bank = angle(&Pose::bank),
            .lift = number(&Pose::lift),
            .hands = pair(&Pose::hands),
            .feet = pair(&Pose::feet),
            .seen_hands = pair(&Pose::seen_hands),
            .seen_kick = number(&Pose::seen_kick),
            .grips = {grip(left_side), grip(right_side)},
            .nod = number(&Pose::nod)};
}

Pose mirrored(Pose pose) {
    for (Pair* pair : {&pose.hands, &pose.feet, &pose.seen_hands}) {
        *pair = {both_sides((*pair)[right_side])[right_side], both_sides((*pair)[left_side])[right_side]};
    }
    std::swap(pose.grips[left_side], pose.grips[right_side]);
    pose.hips.y = -pose.hips.y;
    pose.twist = -pose.twist;
    pose.bank = -pose.bank;
    return pose;
}

}  // namespace breakwater::render
