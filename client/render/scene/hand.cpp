#include "client/render/scene/hand.h"

namespace breakwater::render {
namespace {

// Lengths in this file are in widths of the palm.
constexpr float palm_length = 0.95F;
constexpr float finger_radius = 0.135F;

/// Adds the parts of one hand, in the terms of its palm: x toward the fingers, y toward the thumb, and z out of its
/// back.
class HandBuilder {
public:
    HandBuilder(Shapes& shapes, const Hand& hand)
        : shapes_(&shapes),
          hand_(&hand),
          thumbward_(-sign_of(hand.side)),
          palm_(hand.wrist.rolled((hand.grip.turn - pi / 2) * -thumbward_).pitched(hand.grip.flex)) {}

    void add_lump() { add_block(palm_, {0.6F, 0, -0.1F}, {0.65F, 0.55F, 0.45F}, hand_->glove); }

    void add_palm() {
        add_block(palm_, {palm_length / 2, 0, -0.02F}, {palm_length / 2 + 0.08F, 0.53F, 0.22F}, hand_->glove);
    }

    void add_pad() { add_block(palm_, {0.5F, 0, 0.17F}, {0.3F, 0.36F, 0.09F}, hand_->pad); }

    /// Draws the four fingers as one shape.
    void add_mitten() {
        const Axes knuckles = palm_.moved(scaled({palm_length, 0, 0})).pitched(-1.9F * hand_->grip.curl);
        const float reach = mix(0.45F, 0.3F, hand_->grip.curl);
        add_block(knuckles, {reach * 0.7F, 0, 0}, {reach, 0.52F, mix(0.16F, 0.3F, hand_->grip.curl)}, hand_->glove);
    }

    /// `across` is the knuckle's position across the palm.
    void add_finger(float across, float length) {
        const HandShape& grip = hand_->grip;
        // An open hand fans out, and a loose one closes from the little finger.
        const float curl = saturate(grip.curl - across * grip.curl * (1 - grip.curl));
        Axes bone = palm_.moved(scaled({palm_length - across * across * 0.5F, across, 0.05F}))
                        .turned(thumbward_ * across * grip.spread * 0.75F);
        struct Bone {
            float share;
            float bend;
        };
        for (const auto [share, bend] : {Bone{0.46F, 1.4F}, Bone{0.32F, 1.65F}, Bone{0.22F, 1.0F}}) {
            bone = bone.pitched(-bend * curl);
            const Axes next = bone.moved({length * share * hand_->width, 0, 0});
            shapes_->push_back(rod(bone.origin, next.origin, finger_radius * hand_->width, hand_->glove, 0.94F));
            bone = next;
        }
    }

    /// The thumb stands out from an open hand, and lies across the fingers of a fist.
    void add_thumb(bool is_jointed) {
        const HandShape& grip = hand_->grip;
        const auto at = [&](Vec3 flat, Vec3 fanned, Vec3 closed) {
            return palm_.point(scaled(lerp(lerp(flat, fanned, grip.spread), closed, grip.curl)));
        };
        const Vec3 root = palm_.point(scaled({0.22F, 0.36F, -0.1F}));
        const Vec3 joint = at({0.58F, 0.66F, -0.1F}, {0.48F, 0.78F, -0.14F}, {0.66F, 0.66F, -0.34F});
        const Vec3 tip = at({0.98F, 0.7F, -0.08F}, {0.76F, 1.08F, -0.1F}, {0.9F, 0.3F, -0.6F});
        shapes_->push_back(rod(root, is_jointed ? joint : tip, 0.21F * hand_->width, hand_->glove, 0.75F));
        if (is_jointed) {
            shapes_->push_back(rod(joint, tip, 0.155F * hand_->width, hand_->glove, 0.92F));
        }
    }

private:
    [[nodiscard]] Vec3 scaled(Vec3 point) const {
        return Vec3{point.x, point.y * thumbward_, point.z} * hand_->width;
    }

    void add_block(const Axes& axes, Vec3 centre, Vec3 half_size, Paint paint) {
        const Vec3 half = half_size * hand_->width;
        shapes_->push_back(block(axes.moved(scaled(centre)), half, half.z * 0.9F, paint));
    }

    Shapes* shapes_;
    const Hand* hand_;
    float thumbward_;  ///< 1 if the thumb is to the left of a hand that lies flat.
    Axes palm_;
};

}  // namespace

void add_hand(Shapes& shapes, const Hand& hand, HandDetail detail) {
    HandBuilder builder(shapes, hand);
    if (detail == HandDetail::lump) {
        builder.add_lump();
        return;
    }
    builder.add_palm();
    builder.add_thumb(detail == HandDetail::fingers);
    if (detail == HandDetail::mitten) {
        builder.add_mitten();
        return;
    }
    builder.add_pad();
    builder.add_finger(0.39F, 0.88F);
    builder.add_finger(0.13F, 0.96F);
    builder.add_finger(-0.13F, 0.9F);
    builder.add_finger(-0.39F, 0.74F);
}

}  // namespace breakwater::render
