#include "client/render/scene/figure.h"

namespace breakwater::render {
namespace {

struct Outfit {
    Paint suit;
    Paint dark{rgb(0x2b3550), 0.35F};
    Paint trim{rgb(0xf2efe6), 0.5F};
    Paint glove{rgb(0xd9d6cf), 0.15F};  ///< Duller than white, or the sun would wash the fingers together.
    Paint visor{rgb(0x0c1830), 1.6F};
};

Outfit outfit_of(Colour suit, float flash) {
    Outfit outfit{.suit = {suit, 0.55F}};
    for (Paint* paint : {&outfit.suit, &outfit.dark, &outfit.trim, &outfit.glove}) {
        paint->colour = paint->colour.toward(white, flash * 0.55F);
        paint->glow = flash * 0.3F;
    }
    return outfit;
}

/// At the limb's end, with `forward` along its last bone and `up` as near to `up` as may be.
Axes end_of(const Limb& limb, Vec3 up) {
    const Vec3 forward = normalized(limb.end - limb.joint);
    const Vec3 left = normalized(cross(up, forward));
    return {limb.end, forward, left, cross(forward, left)};
}

void add_boot(Shapes& shapes, const Outfit& outfit, const Limb& leg, Vec3 toes) {
    const Axes shin = end_of(leg, toes);
    const Axes foot{leg.end, shin.up, shin.left, -shin.forward};
    shapes.push_back(
        block(foot.pitched(0.15F).moved({0.07F, 0, -0.02F}), {0.22F, 0.125F, 0.1F}, 0.085F, outfit.trim));
}

void add_leg(Shapes& shapes, const Outfit& outfit, const Limb& leg, const Axes& body) {
    shapes.push_back(rod(leg.root, lerp(leg.root, leg.joint, 0.88F), 0.15F, outfit.dark, 0.7F));
    shapes.push_back(rod(leg.joint, lerp(leg.joint, leg.end, 0.82F), 0.145F, outfit.suit, 0.72F));
    add_boot(shapes, outfit, leg, body.direction({1, 0, 0.6F}));
}

/// The wrist's axes: `forward` along the forearm, and `up` toward the inside of the elbow.
Axes wrist_of(const Limb& arm) {
    return end_of(arm, lerp(arm.root, arm.end, 0.5F) - arm.joint);
}

void add_arm(Shapes& shapes, const Outfit& outfit, const Limb& arm, bool detailed) {
    shapes.push_back(rod(arm.root, arm.joint, 0.105F, outfit.dark, 0.72F));
    shapes.push_back(rod(arm.joint, lerp(arm.joint, arm.end, 0.75F), 0.112F, outfit.suit, 0.85F));
    if (detailed) {
        shapes.push_back(ball(arm.root, 0.155F, outfit.suit));
    }
}

void add_trunk(Shapes& shapes, const Outfit& outfit, const Axes& chest, bool detailed) {
    shapes.push_back(block(chest.moved({0, 0, 0.38F}), {0.22F, 0.33F, 0.32F}, 0.17F, outfit.suit, 0.72F));
    shapes.push_back(block(chest.moved({0, 0, 0.02F}), {0.18F, 0.26F, 0.15F}, 0.13F, outfit.dark));
    if (detailed) {
        shapes.push_back(block(chest.moved({0.15F, 0, 0.45F}), {0.07F, 0.15F, 0.09F}, 0.05F, outfit.trim));
        for (const float side : {-0.115F, 0.115F}) {
            shapes.push_back(block(chest.moved({-0.28F, side, 0.4F}), {0.11F, 0.11F, 0.28F}, 0.11F, outfit.trim));
        }
    }
}

void add_helmet(Shapes& shapes, const Outfit& outfit, const Axes& head, const PosedFigure& figure) {
    const Paint shell = figure.is_in_team ? outfit.suit : outfit.trim;
    const Paint ears = figure.is_in_team ? outfit.trim : outfit.suit;
    shapes.push_back(block(head, {0.26F, 0.255F, 0.25F}, 0.23F, shell));
    shapes.push_back(block(head.moved({0.115F, 0, 0}), {0.175F, 0.24F, 0.12F}, 0.12F, outfit.visor));
    if (figure.detailed) {
        shapes.push_back(block(head.moved({-0.035F, 0, 0.055F}), {0.245F, 0.225F, 0.225F}, 0.215F, outfit.suit));
        shapes.push_back(rod(head.point({-0.05F, 0.2F, 0}), head.point({-0.05F, -0.2F, 0}), 0.1F, ears));
        for (const float side : {-0.09F, 0.09F}) {
            shapes.push_back(
                block(head.moved({0.275F, side, 0.01F}), {0.02F, 0.024F, 0.05F}, 0.02F, {rgb(0x8ff4ff), 0, 1}));
        }
    }
}

void add_sleeve(Shapes& shapes, const Outfit& outfit, const Limb& arm) {
    const Axes wrist = wrist_of(arm);
    shapes.push_back(rod(arm.root, arm.joint, 0.06F, outfit.dark));
    shapes.push_back(rod(arm.joint, wrist.point({-0.1F, 0, 0}), 0.068F, outfit.suit, 0.8F));
    shapes.push_back(rod(wrist.point({-0.06F, 0, 0}), wrist.origin, 0.045F, outfit.glove));
    shapes.push_back(rod(wrist.point({-0.11F, 0, 0}), wrist.point({-0.07F, 0, 0}), 0.061F, outfit.dark));
}

}  // namespace

Limb reach(Vec3 root, Vec3 target, float bone, Vec3 bend) {
    const float span = std::clamp(length(target - root), 0.01F, 1.998F * bone);
    const Vec3 along = target == root ? Vec3{0, 0, -1} : normalized(target - root);
    const Vec3 outward = normalized(bend - along * dot(bend, along));
    return {root, root + along * (span / 2) + outward * std::sqrt(bone * bone - span * span / 4),
            root + along * span};
}

void add_figure(Shapes& shapes, const PosedFigure& figure, const Pose& pose) {
    const std::size_t first = shapes.size();
    const Outfit outfit = outfit_of(figure.suit, figure.flash);
    constexpr float pivot = 1.5F;
    const Axes body =
        figure.feet.moved({0, 0, pivot + pose.lift}).pitched(-pose.tilt).turned(pose.bank).moved({0, 0, -pivot});
    const Axes spine = body.moved(pose.hips).pitched(-pose.lean);
    const Axes chest = spine.turned(pose.twist);
    const float nod = pose.lean * 0.85F + std::clamp(turn_between(0, pose.tilt) * 0.6F, 0.0F, 0.8F) +
                      figure.gaze * 0.5F - pose.nod;
    add_trunk(shapes, outfit, chest, figure.detailed);
    add_helmet(shapes, outfit, spine.moved({0.03F, 0, 0.9F}).pitched(nod), figure);
    for (const std::size_t side : {left_side, right_side}) {
        const float sign = sign_of(side);
        const Vec3 shoulder = chest.point({0, sign * 0.38F, 0.56F});
        const Vec3 hip = body.point(pose.hips + Vec3{0, sign * 0.15F, -0.04F});
        const Vec3 elbow_bend = chest.direction({-0.6F, sign * 0.5F, -0.7F});
        const Limb arm = reach(shoulder, body.point(pose.hands.at(side)), 0.36F, elbow_bend);
        add_arm(shapes, outfit, arm, figure.detailed);
        const Axes wrist = wrist_of(arm).moved({-0.03F, 0, 0});
        add_hand(shapes, {wrist, side, pose.grips.at(side), 0.235F, outfit.glove, outfit.suit}, figure.hands);
        add_leg(shapes, outfit,
                reach(hip, body.point(pose.feet.at(side)), 0.49F, body.direction({1, sign * 0.2F, 0.4F})), body);
    }
    for (std::size_t index = first; index < shapes.size(); ++index) {
        Shape& shape = shapes[index];
        shape.centre = lerp(figure.feet.origin, shape.centre, figure.scale);
        shape.half_size *= figure.scale;
        shape.rounding *= figure.scale;
    }
}

void add_first_person_limbs(Shapes& shapes, const Axes& eye, Colour suit, const Pose& pose) {
    const Outfit outfit = outfit_of(suit, 0);
    for (const std::size_t side : {left_side, right_side}) {
        const float sign = sign_of(side);
        // Hold the hands further out than real ones, so that they hide less. Shorten a long reach, or the hand
        // would look tiny at the end of it.
        const Vec3 seen = pose.seen_hands.at(side);
        const Vec3 wrist = eye.point(seen * (1.25F - 0.8F * std::max(seen.x - 0.62F, 0.0F)));
        const Vec3 shoulder = eye.point({0, sign * 0.5F, -0.5F});
        const Limb arm = reach(shoulder, wrist, 0.56F, eye.direction({0, sign * 0.6F, -0.8F}));
        add_sleeve(shapes, outfit, arm);
        add_hand(shapes, {wrist_of(arm), side, pose.grips.at(side), 0.135F, outfit.glove, outfit.suit},
                 HandDetail::fingers);
    }
    if (pose.seen_kick > 0) {
        const Vec3 foot = lerp({0.9F, -0.4F, -1.7F}, {1.9F, -0.25F, -0.6F}, pose.seen_kick);
        add_leg(shapes, outfit, reach(eye.point({0.5F, -0.5F, -1.3F}), eye.point(foot), 0.8F, eye.up), eye);
    }
}

}  // namespace breakwater::render
