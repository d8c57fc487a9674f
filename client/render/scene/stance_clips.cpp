#include "client/render/scene/axes.h"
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
    // The hands bob a moment after the body.
    const float bob = std::sin(gait.time * 3.2F - 0.7F) * 0.035F;
    Pose pose{.hips = {0, 0, 1.03F + breath}, .lean = 0.12F, .twist = -0.35F};
    pose.hands = {Vec3{0.58F, 0.24F, 1.5F + bob}, Vec3{0.3F, -0.3F, 1.42F + bob}};
    pose.feet = {Vec3{0.32F, 0.22F, 0.12F}, Vec3{-0.3F, -0.25F, 0.12F}};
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
              .feet = both_sides({-0.06F, 0.18F, 0.12F}),
              .grips = both_hands({.curl = 0.7F, .turn = 0.2F})};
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
            .seen_hands = both_sides({0.6F, 0.35F, -0.37F}),
            .grips = both_hands(loose_hand)};
}

Pose fall_pose(const Gait& gait) {
    Pose pose{.lean = 0.1F, .seen_hands = both_sides({0.6F, 0.43F, -0.35F}), .grips = both_hands(open_hand)};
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
            .seen_hands = both_sides({0.55F, 0.48F, -0.3F + wobble * 0.2F}),
            .grips = both_hands(open_hand)};
}

/// Rocked back by a blow that was blocked.
Pose guard_pose(const Gait& gait) {
    const float shock = jolt(gait.time, 0.06F);
    Pose pose = guarding_pose({.hips = {-0.12F - 0.14F * shock, 0, 0.98F - 0.05F * shock},
                               .lean = 0.1F - 0.3F * shock,
                               .feet = {Vec3{0.3F, 0.25F, 0.12F}, Vec3{-0.58F, -0.25F, 0.12F}}});
    for (Vec3& hand : pose.seen_hands) {
        hand.x -= 0.08F * shock;
    }
    return pose;
}

/// The head snaps back, the arms are left behind, and then the body sags.
Pose stunned_pose(const Gait& gait) {
    const float shock = jolt(gait.time, 0.08F);
    const float reel = std::sin(gait.time * 16) * std::exp(-gait.time * 3);
    return {.hips = {-0.08F - 0.08F * shock, 0, 1.0F},
            .lean = -0.22F - 0.5F * shock,
            .twist = 0.35F * reel,
            .hands = both_sides({0.15F + 0.15F * shock, 0.6F, 1.25F + 0.45F * shock}),
            .feet = {Vec3{0.35F, 0.24F, 0.14F + 0.2F * shock}, Vec3{-0.4F, -0.24F, 0.12F}},
            .seen_hands = both_sides({0.5F, 0.3F + 0.03F * reel, -0.3F + 0.12F * shock}),
            .grips = both_hands(claw),
            .nod = 0.3F - 0.7F * shock};
}

/// Head over heels, backward, and on to the back.
Pose thrown_pose(const Gait& gait) {
    const float turned = eased_out(gait.time / 0.7F);
    Pose pose{.lean = 0.7F * std::sin(turned * pi),
              .tilt = -(2 * pi + 1.4F) * turned,
              .lift = -0.75F * turned,
              .seen_hands = both_sides({0.55F, 0.4F, -0.1F}),
              .grips = both_hands(open_hand)};
    alternate(gait.time * 14, [&](std::size_t side, float sign, float cycle) {
        pose.hands.at(side) = {0.45F + 0.2F * std::sin(cycle), sign * 0.85F, 1.8F + 0.25F * std::cos(cycle)};
        pose.feet.at(side) = {0.4F - 0.2F * std::sin(cycle), sign * 0.32F, 0.42F};
        pose.seen_hands.at(side).z += 0.07F * std::sin(cycle);
    });
    return pose;
}

/// One fist to the sky, and the other on the hip. Every few seconds the figure crouches and leaps.
Pose cheer_pose(const Gait& gait) {
    const float time = std::fmod(gait.time, 3.2F);
    const auto during = [time](float from, float to) {
        return std::sin(saturate((time - from) / (to - from)) * pi);
    };
    const float pump = 0.1F * during(1.6F, 1.9F) + 0.1F * during(1.9F, 2.2F);
    const Pose proud{.hips = {0.04F, 0, 1.1F - pump * 0.4F},
                     .lean = -0.12F,
                     .twist = 0.15F,
                     .hands = {Vec3{0.1F, 0.42F, 1.18F}, Vec3{0.12F, -0.56F, 2.4F - pump * 2.2F}},
                     .feet = both_sides({0, 0.34F, 0.12F}),
                     .nod = -0.1F};
    const Pose gathered{.hips = {-0.15F, 0, 0.7F},
                        .lean = 0.55F,
                        .hands = both_sides({0.35F, 0.32F, 0.95F}),
                        .feet = proud.feet,
                        .nod = 0.4F};
    const Pose leaping{.lean = -0.25F,
                       .lift = 0.55F,
                       .hands = both_sides({0, 0.75F, 2.35F}),
                       .feet = {Vec3{-0.4F, 0.3F, 0.5F}, Vec3{0.1F, -0.3F, 0.3F}},
                       .grips = both_hands(open_hand),
                       .nod = -0.35F};
    const Pose pose = blend(blend(proud, gathered, during(0, 0.55F)), leaping, during(0.45F, 1.1F));
    return landing_pose(pose, 0.2F * during(1.08F, 1.45F));
}

Pose afloat_cheer_pose(const Gait& gait) {
    const float beat = std::sin(gait.time * 5);
    Pose pose{.lean = -0.1F, .lift = 0.42F + 0.08F * beat, .nod = -0.15F};
    alternate(gait.time * 5, [&](std::size_t side, float sign, float cycle) {
        pose.hands.at(side) = {0.1F, sign * 0.65F, 2.2F + 0.16F * std::sin(cycle)};
        pose.feet.at(side) = {0.24F * std::sin(cycle), sign * 0.28F, 0.36F};
    });
    return pose;
}

Pose down_pose() {
    return {.hips = {0, 0, 1.5F},
            .tilt = -1.52F,
            .lift = -1.24F,
            .hands = {Vec3{-0.1F, 0.9F, 2.4F}, Vec3{-0.1F, -0.8F, 1.7F}},
            .feet = {Vec3{-0.1F, 0.35F, 0.48F}, Vec3{-0.1F, -0.25F, 0.8F}},
            .seen_hands = both_sides({0.4F, 0.5F, -0.6F}),
            .grips = both_hands(loose_hand)};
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
              .seen_hands = both_sides({0.66F, 0.38F + 0.08F * scull, -0.41F}),
              .grips = both_hands(paddle)};
    alternate(gait.time * 5, [&](std::size_t side, float sign, float cycle) {
        pose.feet.at(side) = {0.24F * std::sin(cycle), sign * 0.28F, 0.36F + 0.18F * std::cos(cycle)};
    });
    return pose;
}

/// The crawl.
Pose swim_pose(const Gait& gait) {
    const float stroke = gait.time * 5.5F;
    Pose pose{.tilt = 1.36F, .bank = 0.4F * std::sin(stroke), .lift = -0.02F, .grips = both_hands(paddle)};
    add_flutter_kick(pose, stroke * 2);
    alternate(stroke, [&](std::size_t side, float sign, float cycle) {
        pose.hands.at(side) = {0.55F * std::sin(cycle), sign * 0.46F, 1.75F + 0.7F * std::cos(cycle)};
        pose.seen_hands.at(side) = {0.55F + 0.35F * std::cos(cycle), sign * 0.3F, -0.39F - 0.12F * std::sin(cycle)};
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
              .seen_hands = both_sides({0.68F + 0.2F * reach, 0.14F + 0.42F * spread, -0.31F}),
              .grips = both_hands(paddle)};
    add_flutter_kick(pose, stroke * 2);
    return pose;
}

}  // namespace

/// Puts the forearms in front of the face, wherever `base` has the head.
Pose guarding_pose(Pose base) {
    base.lean += 0.14F;
    base.twist = 0;
    base.nod = 0.3F;
    base.hips += {-0.06F, 0, base.hips.z > 0.8F ? -0.06F : 0};
    const Axes spine = Axes{base.hips}.pitched(-base.lean);
    base.hands = {spine.point({0.47F, 0.12F, 0.84F}), spine.point({0.45F, -0.12F, 0.8F})};
    base.seen_hands = both_sides({0.5F, 0.15F, -0.13F});
    base.grips = both_hands({.curl = 1, .turn = -0.7F});
    return base;
}

Pose landing_pose(Pose base, float depth) {
    const float drop = std::min(depth, std::max(base.hips.z - 0.34F, 0.0F));
    base.hips += {-drop * 0.3F, 0, -drop};
    base.lean += drop * 0.9F;
    for (const std::size_t side : {left_side, right_side}) {
        base.hands.at(side).z -= drop * 1.4F;
        base.seen_hands.at(side).z -= depth * 0.2F;
    }
    return base;
}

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
            return guard_pose(gait);
        case Clip::stunned:
            return stunned_pose(gait);
        case Clip::thrown:
            return thrown_pose(gait);
        case Clip::cheer:
            return cheer_pose(gait);
        case Clip::cheer_afloat:
            return afloat_cheer_pose(gait);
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
