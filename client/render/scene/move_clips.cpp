#include <algorithm>
#include <optional>
#include <string_view>

#include "client/render/scene/clips.h"
#include "client/render/scene/easing.h"

namespace breakwater::render {
namespace {

/// A move's key poses. `wind_up` and `strike` start as copies of the body's own pose.
struct Keys {
    Pose wind_up;
    Pose strike;
    std::optional<Pose> follow_through;  ///< If unset, the blow overshoots a little along its path.
};

constexpr Vec3 seen_punch{0.98F, 0.13F, -0.14F};

void punch(Keys& keys, std::size_t side, float height, float force) {
    const float sign = sign_of(side);
    const std::size_t other = side == left_side ? right_side : left_side;
    keys.wind_up.hands.at(side) = {0.15F - 0.5F * force, sign * 0.45F, height - 0.15F};
    keys.wind_up.hands.at(other).x += 0.2F * force;
    keys.wind_up.twist = sign * 0.85F * force;
    keys.wind_up.lean -= 0.22F * force;
    keys.wind_up.hips += Vec3{-0.16F, 0, -0.06F} * force;
    keys.wind_up.seen_hands.at(side) += Vec3{-0.17F, sign * 0.06F, 0.05F} * force;
    keys.wind_up.grips = both_hands(fist);

    keys.strike.hands.at(side) = {1.6F, sign * 0.08F, height};
    keys.strike.hands.at(other) = {0.2F + 0.15F * force, -sign * 0.34F, height - 0.25F};
    keys.strike.twist = -sign * (0.7F + 0.35F * force);
    keys.strike.lean += 0.28F * force;
    keys.strike.hips += Vec3{0.34F, 0, -0.08F} * force;
    keys.strike.feet[left_side].x += 0.35F * force;
    keys.strike.seen_hands.at(side) = both_sides(seen_punch).at(side);
    keys.strike.seen_hands.at(other) += Vec3{-0.1F, 0, -0.04F} * force;
    keys.strike.grips = both_hands(fist);
    keys.strike.grips.at(side) = punching_fist;
}

void kick(Keys& keys, Vec3 target, float lean) {
    keys.wind_up.feet[right_side] = {-0.35F, -0.25F, keys.wind_up.hips.z * 0.55F};
    keys.wind_up.lean += 0.2F;
    keys.wind_up.twist = -0.5F;
    keys.strike.feet = {Vec3{0.1F, 0.15F, 0.12F}, target};
    keys.strike.hips.x += 0.3F;
    keys.strike.lean = lean;
    keys.strike.twist = -0.3F;
    const float shoulders = keys.strike.hips.z + 0.45F;
    keys.strike.hands = {Vec3{0.45F, 0.3F, shoulders}, Vec3{-0.5F, -0.6F, shoulders - 0.2F}};
    keys.strike.seen_hands = both_sides({0.5F, 0.46F, -0.36F});
    keys.wind_up.seen_kick = 0.3F;
    keys.strike.seen_kick = 1;
}

void flying_kick(Keys& keys, float height) {
    kick(keys, {1.5F, -0.08F, height}, -0.6F);
    keys.strike.feet[left_side] = {0.1F, 0.2F, 0.7F};
}

/// The whole body coils, unwinds through the target, and is carried on round.
void roundhouse(Keys& keys) {
    kick(keys, {1.1F, -0.75F, 1.8F}, -0.6F);
    keys.wind_up.feet[right_side] = {-0.45F, -0.5F, 0.5F};
    keys.wind_up.hips.z -= 0.12F;
    keys.wind_up.bank = -0.9F;
    keys.strike.bank = 0.55F;
    Pose& after = keys.follow_through.emplace(keys.strike);
    after.bank = 1.7F;
    after.lean = -0.2F;
    after.feet[right_side] = {0.8F, -0.2F, 0.9F};
    after.seen_kick = 0.5F;
}

void sweep(Keys& keys) {
    kick(keys, {1.2F, -0.3F, 0.15F}, 0.3F);
    keys.wind_up.feet[right_side] = {-0.3F, -1, 0.15F};
    keys.wind_up.bank = -0.6F;
    keys.strike.hips = {0.2F, 0, 0.3F};
    keys.strike.bank = 0.25F;
    keys.strike.hands = {Vec3{0.3F, 0.5F, 0.12F}, Vec3{-0.3F, -0.6F, 0.7F}};
    keys.strike.grips[left_side] = pushing_palm;
    keys.follow_through.emplace(keys.strike).bank = 1.3F;
}

void push(Keys& keys) {
    keys.wind_up.tilt = keys.strike.tilt = keys.wind_up.bank = keys.strike.bank = 0;
    keys.wind_up.hips = {-0.2F, 0, 0.95F};
    keys.wind_up.hands = {Vec3{-0.1F, -0.3F, 1.4F}, Vec3{-0.3F, -0.45F, 1.1F}};
    keys.wind_up.twist = -1.1F;
    keys.wind_up.seen_hands = {Vec3{0.5F, -0.1F, -0.24F}, Vec3{0.42F, -0.33F, -0.32F}};
    keys.wind_up.grips = both_hands(claw);
    keys.strike.hands = both_sides({1.4F, 0.14F, 1.5F});
    keys.strike.hips = {0.22F, 0, 0.95F};
    keys.strike.feet = {Vec3{0.65F, 0.22F, 0.12F}, Vec3{-0.55F, -0.22F, 0.12F}};
    keys.strike.lean = 0.32F;
    keys.strike.twist = 0;
    keys.strike.seen_hands = both_sides({0.88F, 0.17F, -0.22F});
    keys.strike.grips = both_hands(pushing_palm);
    Pose& after = keys.follow_through.emplace(keys.strike);
    after.lean = 0.42F;
    after.hands = both_sides({1.4F, 0.4F, 1.6F});
    after.seen_hands = both_sides({0.88F, 0.28F, -0.2F});
}

void uppercut(Keys& keys) {
    keys.wind_up.hips.z = 0.65F;
    keys.wind_up.lean = 0.6F;
    keys.wind_up.twist = -0.7F;
    keys.wind_up.hands[right_side] = {0.2F, -0.4F, 0.55F};
    keys.wind_up.seen_hands[right_side].z = -0.6F;
    keys.strike = clip_pose(Clip::jump, {});
    keys.strike.lean = -0.15F;
    keys.strike.twist = 0.8F;
    keys.strike.hands[right_side] = {0.55F, -0.1F, 2.8F};
    keys.strike.seen_hands[right_side] = {0.7F, -0.1F, 0.2F};
    keys.strike.grips = both_hands({.curl = 1, .turn = -0.8F});
    keys.strike.nod = -0.4F;
    Pose& after = keys.follow_through.emplace(keys.strike);
    after.bank = 1.2F;
    after.lean = -0.3F;
    after.hands[right_side].x = 0;
}

void ram(Keys& keys) {
    keys.wind_up.hips += {-0.35F, 0, -0.22F};
    keys.wind_up.twist = 0.4F;
    keys.wind_up.hands = both_sides({-0.4F, 0.5F, 1.05F});
    keys.strike.hips = {0.15F, 0, 0.9F};
    keys.strike.lean = 0.75F;
    keys.strike.twist = -1.0F;
    keys.strike.hands = {Vec3{0.8F, -0.2F, 1.15F}, Vec3{0.45F, -0.3F, 1.05F}};
    keys.strike.feet = {Vec3{0.5F, 0.15F, 0.15F}, Vec3{-0.75F, -0.15F, 0.25F}};
    keys.strike.seen_hands = {Vec3{0.6F, -0.14F, -0.16F}, Vec3{0.55F, -0.2F, -0.34F}};
}

void slam(Keys& keys) {
    keys.wind_up.hands = both_sides({-0.25F, 0.12F, 2.5F});
    keys.wind_up.feet = both_sides({-0.4F, 0.22F, 0.5F});
    keys.wind_up.lean = -0.4F;
    keys.wind_up.seen_hands = both_sides({0.5F, 0.1F, 0.25F});
    keys.wind_up.grips = both_hands(fist);
    keys.strike = clip_pose(Clip::crouch, {});
    keys.strike.hips.z = 0.55F;
    keys.strike.hands = both_sides({0.6F, 0.1F, 0.15F});
    keys.strike.seen_hands = both_sides({0.8F, 0.09F, -0.42F});
    keys.follow_through = landing_pose(keys.strike, 0.16F);
}

/// The arms open, close on the opponent, and heave them up and away.
void heave(Keys& keys) {
    keys.wind_up.tilt = keys.strike.tilt = keys.wind_up.bank = keys.strike.bank = 0;
    keys.wind_up.hips = {-0.12F, 0, 0.95F};
    keys.wind_up.twist = keys.strike.twist = 0;
    keys.wind_up.hands = both_sides({0.25F, 0.9F, 1.7F});
    keys.wind_up.seen_hands = both_sides({0.55F, 0.44F, -0.16F});
    keys.wind_up.grips = both_hands(open_hand);
    keys.strike.hips = {0.25F, 0, 0.82F};
    keys.strike.lean = 0.5F;
    keys.strike.hands = both_sides({1.2F, 0.24F, 1.25F});
    keys.strike.feet = {Vec3{0.6F, 0.26F, 0.12F}, Vec3{-0.4F, -0.26F, 0.12F}};
    keys.strike.seen_hands = both_sides({0.88F, 0.17F, -0.22F});
    keys.strike.grips = both_hands(claw);
    Pose& after = keys.follow_through.emplace(keys.strike);
    after.hips = {0.3F, 0, 1.08F};
    after.lean = -0.25F;
    after.hands = both_sides({0.65F, 0.35F, 2.4F});
    after.seen_hands = both_sides({0.66F, 0.3F, 0.04F});
    after.grips = both_hands(open_hand);
    after.nod = -0.3F;
}

void reach_for_hitbox(Keys& keys, const Move& move) {
    const Vec3 target = move.hitbox.centre();
    if (move.grab) {
        heave(keys);
    } else if ((move.buttons & (bit(Button::x) | bit(Button::y))) != 0) {
        punch(keys, right_side, target.z, 0.8F);
    } else {
        kick(keys, {std::max(target.x, 1.0F), target.y, target.z}, -0.3F);
    }
}

struct NamedClip {
    std::string_view move;
    void (*make)(Keys&);
};

constexpr std::array<NamedClip, 13> move_clips{{
    {"jab", [](Keys& keys) { punch(keys, left_side, 1.72F, 0.4F); }},
    {"straight", [](Keys& keys) { punch(keys, right_side, 1.65F, 1); }},
    {"low_jab", [](Keys& keys) { punch(keys, left_side, 0.6F, 0.4F); }},
    {"kick", [](Keys& keys) { kick(keys, {1.3F, -0.1F, 1.1F}, -0.3F); }},
    {"air_kick", [](Keys& keys) { flying_kick(keys, 0.45F); }},
    {"dash_kick", [](Keys& keys) { flying_kick(keys, 1.25F); }},
    {"roundhouse", roundhouse},
    {"sweep", sweep},
    {"splash", push},
    {"wave", push},
    {"uppercut", uppercut},
    {"ram", ram},
    {"slam", slam},
}};

}  // namespace

Pose move_pose(const Move& move, float tick, const Pose& base) {
    Keys keys{base, base};
    if (const auto clip = std::ranges::find(move_clips, move.name, &NamedClip::move); clip != move_clips.end()) {
        clip->make(keys);
    } else {
        reach_for_hitbox(keys, move);
    }
    const auto startup = static_cast<float>(move.startup);
    if (tick < startup) {
        // Most of the startup winds up. The blow itself gathers speed, and arrives on the first active tick.
        constexpr float winding = 0.65F;
        const float share = tick / startup;
        const float unwound = (share - winding) / (1 - winding);
        return share < winding ? blend(base, keys.wind_up, eased_out(share / winding))
                               : blend(keys.wind_up, keys.strike, unwound * (0.4F + 0.6F * unwound));
    }
    // Momentum carries the pose on into the recovery, before it returns to rest.
    const Pose after = keys.follow_through.value_or(blend(keys.wind_up, keys.strike, 1.14F));
    const auto recovery = static_cast<float>(std::max(move.recovery, 1));
    const float carrying = static_cast<float>(move.active) + recovery * 0.35F;
    const float since = tick - startup;
    return since < carrying ? blend(keys.strike, after, eased_out(since / carrying))
                            : blend(after, base, smooth_step((since - carrying) / (recovery * 0.65F)));
}

}  // namespace breakwater::render
