#include <gtest/gtest.h>

#include "client/render/scene/animator.h"
#include "client/render/scene/figure.h"
#include "shared/settings/game_setup.h"

namespace breakwater::render {
namespace {

const Rules& bundled_rules() {
    static const Rules rules = load_rules({});
    return rules;
}

/// How far the part of a figure that moves most is from one pose to the other.
float pose_gap(const Pose& one, const Pose& other) {
    Shapes first;
    Shapes second;
    add_figure(first, {}, one);
    add_figure(second, {}, other);
    float gap = 0;
    for (std::size_t part = 0; part < first.size(); ++part) {
        EXPECT_TRUE(is_finite(first[part].centre) && is_finite(first[part].x_axis) &&
                    is_finite(first[part].z_axis));
        gap = std::max(gap, length(first[part].centre - second[part].centre));
    }
    return gap;
}

struct Condition {
    Entity player;
    Medium medium;
    Clip clip;
};

const std::array<Condition, 13> conditions{{
    {{.stance = Stance::idle}, Medium::ground, Clip::idle},
    {{.velocity = {12, 0, 0}, .stance = Stance::run}, Medium::ground, Clip::run},
    {{.stance = Stance::crouch, .crouched = true}, Medium::ground, Clip::crouch},
    {{.velocity = {0, 0, 5}, .stance = Stance::jump}, Medium::air, Clip::jump},
    {{.velocity = {0, 0, -5}, .stance = Stance::fall}, Medium::air, Clip::fall},
    {{.stance = Stance::rail}, Medium::rail, Clip::rail},
    {{.stance = Stance::stunned}, Medium::ground, Clip::stunned},
    {{.stance = Stance::stunned, .guarding = true}, Medium::ground, Clip::guard},
    {{.stance = Stance::down, .crouched = true}, Medium::ground, Clip::down},
    {{.stance = Stance::swim, .swim_style = SwimStyle::tread_water}, Medium::water, Clip::tread_water},
    {{.stance = Stance::swim, .swim_style = SwimStyle::swim}, Medium::water, Clip::swim},
    {{.stance = Stance::swim, .swim_style = SwimStyle::swim_up}, Medium::water, Clip::swim_up},
    {{.stance = Stance::swim, .swim_style = SwimStyle::swim_down, .crouched = true},
     Medium::water,
     Clip::swim_down},
}};

TEST(Animator, BlendsFromEveryStateToEveryOther) {
    for (const Condition& from : conditions) {
        for (const Condition& to : conditions) {
            Animator animator;
            animator.update(from.player, from.medium, bundled_rules(), 0.5F);
            const Pose before = animator.pose();
            animator.update(to.player, to.medium, bundled_rules(), 0.002F);
            EXPECT_LT(pose_gap(before, animator.pose()), 0.05F);
            animator.update(to.player, to.medium, bundled_rules(), 0.5F);
            EXPECT_EQ(animator.clip(), to.clip);
            if (from.clip != to.clip) {
                EXPECT_GT(pose_gap(before, animator.pose()), 0.2F) << "they look alike";
            }
        }
    }
}

Pose swimming_after(float seconds) {
    Animator animator;
    animator.update({.stance = Stance::swim}, Medium::water, bundled_rules(), seconds);
    return animator.pose();
}

TEST(Animator, DoesNotRestartTheRunningClip) {
    Animator animator;
    for (int frame = 0; frame < 10; ++frame) {
        animator.update({.stance = Stance::swim}, Medium::water, bundled_rules(), 0.1F);
    }
    EXPECT_LT(pose_gap(animator.pose(), swimming_after(1)), 1e-3F);
    EXPECT_GT(pose_gap(animator.pose(), swimming_after(0.1F)), 0.05F);
}

TEST(Animator, TurnsTheShortWayRound) {
    Animator animator;
    animator.update({.yaw = angle_from_degrees(170)}, Medium::ground, bundled_rules(), 0.01F);
    animator.update({.yaw = angle_from_degrees(-170)}, Medium::ground, bundled_rules(), 0.01F);
    EXPECT_GT(animator.yaw(), radians(170));
}

TEST(Animator, IgnoresAMoveThatTheRulesLack) {
    Animator animator;
    animator.update({.stance = Stance::attack, .move = 200}, Medium::ground, bundled_rules(), 0);
    EXPECT_EQ(pose_gap(animator.pose(), clip_pose(Clip::idle, {})), 0);
}

TEST(MovePose, EveryBundledMoveStrikesAndReturns) {
    const Pose base = clip_pose(Clip::idle, {});
    for (const Move& move : bundled_rules().moves.moves) {
        Move renamed = move;
        renamed.name = "homemade";
        const auto active = static_cast<float>(move.startup);
        EXPECT_LT(pose_gap(base, move_pose(move, 0, base)), 1e-5) << move.name;
        EXPECT_GT(pose_gap(base, move_pose(move, active, base)), 0.4F) << move.name;
        EXPECT_LT(pose_gap(base, move_pose(move, static_cast<float>(move.duration()), base)), 1e-5) << move.name;
        // Every grab has the throw's clip, whatever it is called.
        EXPECT_EQ(pose_gap(move_pose(renamed, active, base), move_pose(move, active, base)) == 0, move.grab)
            << move.name;
    }
}

TEST(MovePose, APunchDrawsBackFirstAndCarriesOnAfterItLands) {
    const Pose base = clip_pose(Clip::idle, {});
    const Move& straight = *std::ranges::find(bundled_rules().moves.moves, "straight", &Move::name);
    const auto at = [&](int tick) { return move_pose(straight, static_cast<float>(tick), base); };
    EXPECT_LT(at(straight.startup / 2).hands[right_side].x, base.hands[right_side].x - 0.4F);
    EXPECT_LT(at(straight.startup / 2).hips.x, base.hips.x - 0.1F);
    EXPECT_GT(at(straight.startup + straight.active + 3).hips.x, at(straight.startup).hips.x + 0.04F);
}

TEST(MovePose, NoMoveJumpsFromOneMomentToTheNext) {
    const Pose base = clip_pose(Clip::idle, {});
    for (const Move& move : bundled_rules().moves.moves) {
        for (int tick = 1; tick < move.duration(); ++tick) {
            const auto time = static_cast<float>(tick);
            EXPECT_LT(pose_gap(move_pose(move, time - 0.01F, base), move_pose(move, time + 0.01F, base)), 0.1F)
                << move.name << ' ' << tick;
        }
    }
}

TEST(Animator, RaisesTheArmsToBlockBeforeAnyBlowComes) {
    for (const Medium medium : {Medium::ground, Medium::water}) {
        Animator open;
        Animator guarding;
        open.update({}, medium, bundled_rules(), 0.1F);
        guarding.update({.guarding = true}, medium, bundled_rules(), 0.1F);
        EXPECT_GT(guarding.pose().hands[right_side].z, open.pose().hands[right_side].z + 0.15F);
        EXPECT_GT(guarding.pose().seen_hands[right_side].z, open.pose().seen_hands[right_side].z + 0.1F);
    }
}

TEST(Animator, TumblesAThrownFighterUntilTheyLand) {
    Animator animator;
    animator.note_throw();
    bool was_upside_down = false;
    for (int frame = 0; frame < 40; ++frame) {
        animator.update({.stance = Stance::down}, Medium::air, bundled_rules(), 1.0F / 60);
        was_upside_down = was_upside_down || std::cos(animator.pose().tilt) < -0.9F;
    }
    EXPECT_TRUE(was_upside_down);
    animator.update({.stance = Stance::down}, Medium::ground, bundled_rules(), 0.1F);
    EXPECT_EQ(animator.clip(), Clip::down);
}

TEST(Animator, AWinnerRaisesAFistOnLandAndAfloat) {
    for (const Medium medium : {Medium::ground, Medium::water}) {
        Animator animator;
        animator.update({.stance = Stance::down}, medium, bundled_rules(), 1.5F, {.cheers = true});
        EXPECT_GT(animator.pose().hands[right_side].z, 2);
    }
}

TEST(Animator, KeepsToTheWorldsPace) {
    Animator animator;
    animator.update({.stance = Stance::swim}, Medium::water, bundled_rules(), 1, {.pace = 0.25F});
    EXPECT_LT(pose_gap(animator.pose(), swimming_after(0.25F)), 1e-3F);
    EXPECT_GT(pose_gap(animator.pose(), swimming_after(1)), 0.05F);
}

TEST(Hand, OpensAndClosesAndHasItsThumbOnTheInside) {
    for (const std::size_t side : {left_side, right_side}) {
        const auto bounds = [side](HandShape grip) {
            Shapes shapes;
            add_hand(shapes, {.side = side, .grip = grip, .width = 1}, HandDetail::fingers);
            Box box;
            for (const Shape& part : shapes) {
                box = box.joined({part.centre, part.centre});
            }
            return box;
        };
        const Box flat = bounds({.turn = pi / 2});
        EXPECT_GT(flat.high.x, bounds(fist).high.x + 0.6F);
        EXPECT_LT(flat.centre().y * sign_of(side), -0.1F);
    }
}

TEST(MovePose, AHostsOwnMoveReachesForItsHitbox) {
    Move move{.name = "shin_tap", .buttons = bit(Button::a), .startup = 3, .hitbox = {{1, -1, 0.2F}, {2, 1, 0.6F}}};
    EXPECT_FLOAT_EQ(move_pose(move, 3, {}).feet[right_side].z, 0.4F);
    move.buttons = bit(Button::y);
    EXPECT_FLOAT_EQ(move_pose(move, 3, {}).hands[right_side].z, 0.4F);
}

TEST(Limb, KeepsItsBonesWhateverItReachesFor) {
    for (const Vec3 target : {Vec3{}, Vec3{0.3F, 0.2F, 0}, Vec3{0, 0, -50}}) {
        const Limb limb = reach({}, target, 0.5F, {1, 0, 0});
        EXPECT_NEAR(length(limb.joint - limb.root), 0.5F, 1e-4);
        EXPECT_NEAR(length(limb.end - limb.joint), 0.5F, 1e-4);
    }
}

}  // namespace
}  // namespace breakwater::render
