#include "client/render/scene/clips.h"
#include "client/render/scene/easing.h"

namespace breakwater::render {
namespace {

/// Calls `visit(side, sign, cycle)` for the left and the right, which are half a cycle apart.
template <class Visit>
void alternate(float cycle, Visit visit) {
    visit(left_side, 1.0F, cycle);
    visit(right_side, -1.0F, cycle + pi);
}

Pose idle_pose(const Gait& gait) {
    const float breath = std::sin(gait.time * 3.2F) * 0.022F;
    Pose pose{.hips = {0, 0, 1.07F + breath}, .lean = 0.08F, .twist = -0.2F};
    pose.hands = {Vec3{0.5F, 0.26F, 1.5F + breath * 1.6F}, Vec3{0.3F, -0.32F, 1.42F + breath * 1.6F}};
    pose.feet = {Vec3{0.2F, 0.25F, 0.12F}, Vec3{-0.2F, -0.27F, 0.12F}};
    for (Vec3& hand : pose.seen_hands) {
        hand.z += breath * 0.3F;
    }
    return pose;
}

/// The feet step along the way that the body travels, so one clip runs forward, backward and sideways.
void add_steps(Pose& pose, const Gait& gait, float reach, float rise) {
    const float effort = saturate(length(horizontal(gait.velocity)) / 7);
    const Vec3 way = normalized(horizontal(gait.velocity));
    alternate(gait.stride, [&](std::size_t side, float, float cycle) {
        const float swing = std::sin(cycle) * effort;
        pose.feet.at(side) += Vec3{way.x, way.y * 0.55F, 0} * swing * reach;
        pose.feet.at(side).z += std::max(std::cos(cycle + 0.45F), 0.0F) * rise * effort;
        pose.hands.at(side) += Vec3{-0.65F, 0, -0.2F} * swing * reach;
        pose.seen_hands.at(side) += Vec3{-0.07F, 0, -0.035F} * swing * reach;
    });
}

Pose run_pose(const Gait& gait) {
    Pose pose{.hips = {0.05F, 0, 1.04F - 0.05F * std::cos(2 * gait.stride)},
              .lean = std::clamp(gait.velocity.x * 0.028F, -0.15F, 0.42F),
              .twist = 0.25F * std::sin(gait.stride),
              .hands = both_sides({0.26F, 0.44F, 1.3F}),
              .feet = both_sides({-0.06F, 0.18F, 0.12F})};
    add_steps(pose, gait, 0.68F, 0.5F);
    return pose;
}

Pose crouch_pose(const Gait& gait) {
    Pose pose{.hips = {-0.3F, 0, 0.34F},
              .lean = 1.0F,
              .hands = both_sides({0.55F, 0.34F, 0.3F}),
              .feet = {Vec3{0.12F, 0.34F, 0.12F}, Vec3{-0.15F, -0.34F, 0.12F}}};
    add_steps(pose, gait, 0.22F, 0.1F);
    return pose;
}

Pose jump_pose() {
    return {.lean = 0.18F,
            .twist = 0.2F,
            .hands = {Vec3{-0.3F, 0.55F, 1.35F}, Vec3{0.5F, -0.42F, 1.85F}},
            .feet = {Vec3{0.3F, 0.2F, 0.62F}, Vec3{-0.45F, -0.2F, 0.3F}},
            .seen_hands = both_sides({0.6F, 0.35F, -0.39F})};
}

Pose fall_pose(const Gait& gait) {
    Pose pose{.lean = 0.1F, .seen_hands = both_sides({0.6F, 0.41F, -0.28F})};
    const float alarm = saturate(-gait.velocity.z / 14);
    alternate(gait.time * 9, [&](std::size_t side, float sign, float cycle) {
        pose.hands.at(side) = {0.12F + 0.15F * std::sin(cycle), sign * 0.9F, 1.65F + 0.5F * alarm};
        pose.feet.at(side) = {sign * 0.18F - 0.12F * std::sin(cycle), sign * 0.28F, 0.36F + sign * 0.1F};
    });
    return pose;
}

Pose rail_pose(const Gait& gait) {
    const float wobble = 0.1F * std::sin(gait.time * 5);
    return {.hips = {0, 0, 0.85F},
            .lean = 0.3F,
            .twist = -0.8F,
            .hands = {Vec3{0.8F, 0.4F, 1.35F + wobble}, Vec3{-0.6F, -0.6F, 1.45F - wobble}},
            .feet = {Vec3{0.42F, 0.04F, 0.12F}, Vec3{-0.42F, -0.04F, 0.12F}},
            .seen_hands = both_sides({0.55F, 0.48F, -0.3F + wobble * 0.2F})};
}

Pose guard_pose() {
    return {.hips = {-0.1F, 0, 0.98F},
            .lean = 0.25F,
            .hands = both_sides({0.48F, 0.12F, 1.85F}),
            .feet = {Vec3{0.25F, 0.25F, 0.12F}, Vec3{-0.42F, -0.25F, 0.12F}},
            .seen_hands = both_sides({0.45F, 0.1F, -0.06F})};
}

Pose stunned_pose(const Gait& gait) {
    const float reel = std::sin(gait.time * 16) * std::exp(-gait.time * 3);
    return {.hips = {-0.1F, 0, 1.03F},
            .lean = -0.5F,
            .twist = 0.35F * reel,
            .hands = both_sides({0.25F, 0.62F, 1.6F}),
            .feet = {Vec3{0.3F, 0.24F, 0.2F}, Vec3{-0.35F, -0.24F, 0.12F}},
            .seen_hands = both_sides({0.45F, 0.2F + 0.03F * reel, -0.17F})};
}

Pose down_pose() {
    return {.hips = {0, 0, 1.5F},
            .tilt = -1.52F,
            .lift = -1.24F,
            .hands = {Vec3{-0.1F, 0.9F, 2.4F}, Vec3{-0.1F, -0.8F, 1.7F}},
            .feet = {Vec3{-0.1F, 0.35F, 0.48F}, Vec3{-0.1F, -0.25F, 0.8F}},
            .seen_hands = both_sides({0.4F, 0.5F, -0.6F})};
}

void add_flutter_kick(Pose& pose, float cycle) {
    alternate(cycle, [&](std::size_t side, float sign, float kick) {
        pose.feet.at(side) = {0.26F * std::sin(kick) - 0.08F, sign * 0.17F, 0.1F};
    });
}

Pose tread_pose(const Gait& gait) {
    const float scull = std::sin(gait.time * 4);
    Pose pose{.lean = 0.12F,
              .lift = 0.03F * std::sin(gait.time * 4 + 1) - 0.08F,
              .hands = both_sides({0.42F - 0.2F * scull, 0.68F + 0.2F * scull, 1.5F}),
              .seen_hands = both_sides({0.66F, 0.38F + 0.08F * scull, -0.38F})};
    alternate(gait.time * 5, [&](std::size_t side, float sign, float cycle) {
        pose.feet.at(side) = {0.24F * std::sin(cycle), sign * 0.28F, 0.36F + 0.18F * std::cos(cycle)};
    });
    return pose;
}

/// The crawl.
Pose swim_pose(const Gait& gait) {
    const float stroke = gait.time * 5.5F;
    Pose pose{.tilt = 1.36F, .bank = 0.4F * std::sin(stroke), .lift = -0.02F};
    add_flutter_kick(pose, stroke * 2);
    alternate(stroke, [&](std::size_t side, float sign, float cycle) {
        pose.hands.at(side) = {0.55F * std::sin(cycle), sign * 0.46F, 1.75F + 0.7F * std::cos(cycle)};
        pose.seen_hands.at(side) = {0.55F + 0.35F * std::cos(cycle), sign * 0.3F, -0.36F - 0.13F * std::sin(cycle)};
    });
    return pose;
}

/// The breaststroke, with the body at `tilt`.
Pose dive_pose(const Gait& gait, float tilt, float lift) {
    const float stroke = gait.time * 5;
    const float reach = std::cos(stroke);
    const float spread = 0.5F + 0.5F * std::sin(stroke);
    Pose pose{.tilt = tilt,
              .lift = lift,
              .hands = both_sides({0.25F, 0.18F + 0.65F * spread, 1.95F + 0.48F * reach}),
              .seen_hands = both_sides({0.68F + 0.2F * reach, 0.14F + 0.42F * spread, -0.26F})};
    add_flutter_kick(pose, stroke * 2);
    return pose;
}

}  // namespace

Pose clip_pose(Clip clip, const Gait& gait) {
    switch (clip) {
        case Clip::idle:
            break;
        case Clip::run:
            return run_pose(gait);
        case Clip::crouch:
            return crouch_pose(gait);
        case Clip::jump:
            return jump_pose();
        case Clip::fall:
            return fall_pose(gait);
        case Clip::rail:
            return rail_pose(gait);
        case Clip::guard:
            return guard_pose();
        case Clip::stunned:
            return stunned_pose(gait);
        case Clip::down:
            return down_pose();
        case Clip::tread_water:
            return tread_pose(gait);
        case Clip::swim:
            return swim_pose(gait);
        case Clip::swim_up:
            return dive_pose(gait, 0.3F, 0);
        case Clip::swim_down:
            return dive_pose(gait, 2.35F, -0.85F);
    }
    return idle_pose(gait);
}

}  // namespace breakwater::render
