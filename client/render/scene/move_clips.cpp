#include <algorithm>
#include <string_view>

#include "client/render/scene/clips.h"
#include "client/render/scene/easing.h"

namespace breakwater::render {
namespace {

/// A move's two key poses. Each starts as the body's own.
struct Keys {
    Pose wind_up;
    Pose strike;
};

constexpr Vec3 seen_punch{1.0F, 0.1F, -0.12F};

float sign_of(std::size_t side) {
    return side == left_side ? 1.0F : -1.0F;
}

void punch(Keys& keys, std::size_t side, float height, float force) {
    const float sign = sign_of(side);
    keys.wind_up.hands.at(side) = {0.05F, sign * 0.4F, height - 0.1F};
    keys.wind_up.twist = sign * 0.5F * force;
    keys.wind_up.seen_hands.at(side).x -= 0.2F * force;
    keys.strike.hands.at(side) = {1.5F, sign * 0.08F, height};
    keys.strike.twist = -sign * (0.4F + 0.4F * force);
    keys.strike.lean += 0.25F * force;
    keys.strike.hips.x += 0.22F * force;
    keys.strike.seen_hands.at(side) = both_sides(seen_punch).at(side);
}

void kick(Keys& keys, Vec3 target, float lean) {
    keys.wind_up.feet[right_side] = {0.15F, -0.25F, keys.wind_up.hips.z * 0.6F};
    keys.strike.feet = {Vec3{-0.1F, 0.15F, 0.12F}, target};
    keys.strike.hips.x += 0.15F;
    keys.strike.lean = lean;
    keys.strike.twist = 0.3F;
    const float shoulders = keys.strike.hips.z + 0.45F;
    keys.strike.hands = {Vec3{0.3F, 0.4F, shoulders}, Vec3{-0.5F, -0.6F, shoulders - 0.2F}};
    keys.strike.seen_hands = both_sides({0.5F, 0.46F, -0.36F});
    keys.wind_up.seen_kick = 0.3F;
    keys.strike.seen_kick = 1;
}

void flying_kick(Keys& keys, float height) {
    kick(keys, {1.3F, -0.08F, height}, -0.5F);
    keys.strike.feet[left_side] = {0, 0.2F, 0.7F};
}

void roundhouse(Keys& keys) {
    kick(keys, {1.1F, 0.25F, 1.75F}, -0.55F);
    keys.wind_up.feet[right_side] = {-0.3F, -0.8F, 1};
    keys.wind_up.bank = -0.7F;
    keys.strike.twist = 0.9F;
}

void sweep(Keys& keys) {
    kick(keys, {1.1F, 0.2F, 0.15F}, 0.3F);
    keys.wind_up.feet[right_side] = {-0.3F, -1, 0.15F};
    keys.strike.hips = {0, 0, 0.3F};
}

void push(Keys& keys) {
    keys.wind_up.tilt = keys.strike.tilt = 0;
    keys.wind_up.hands = {Vec3{-0.05F, -0.3F, 1.4F}, Vec3{-0.15F, -0.45F, 1.15F}};
    keys.wind_up.twist = -0.9F;
    keys.wind_up.seen_hands = {Vec3{0.45F, -0.15F, -0.3F}, Vec3{0.4F, -0.35F, -0.38F}};
    keys.strike.hands = both_sides({1.3F, 0.12F, 1.45F});
    keys.strike.hips = {0.15F, 0, 0.95F};
    keys.strike.feet = {Vec3{0.55F, 0.22F, 0.12F}, Vec3{-0.5F, -0.22F, 0.12F}};
    keys.strike.lean = 0.3F;
    keys.strike.twist = 0;
    keys.strike.seen_hands = both_sides({0.95F, 0.13F, -0.18F});
}

void uppercut(Keys& keys) {
    keys.wind_up.hips.z = 0.7F;
    keys.wind_up.lean = 0.55F;
    keys.wind_up.hands[right_side] = {0.3F, -0.35F, 0.6F};
    keys.wind_up.seen_hands[right_side].z = -0.6F;
    keys.strike = clip_pose(Clip::jump, {});
    keys.strike.lean = -0.15F;
    keys.strike.twist = 0.8F;
    keys.strike.hands[right_side] = {0.4F, -0.1F, 2.8F};
    keys.strike.seen_hands[right_side] = {0.7F, -0.1F, 0.25F};
}

void ram(Keys& keys) {
    keys.wind_up.hips += {-0.25F, 0, -0.2F};
    keys.strike.hips = {0.1F, 0, 0.9F};
    keys.strike.lean = 0.8F;
    keys.strike.twist = -1.0F;
    keys.strike.hands = {Vec3{0.75F, -0.2F, 1.15F}, Vec3{0.45F, -0.3F, 1.05F}};
    keys.strike.feet = {Vec3{0.45F, 0.15F, 0.15F}, Vec3{-0.75F, -0.15F, 0.25F}};
    keys.strike.seen_hands = {Vec3{0.6F, -0.14F, -0.16F}, Vec3{0.55F, -0.2F, -0.34F}};
}

void slam(Keys& keys) {
    keys.wind_up.hands = both_sides({-0.15F, 0.12F, 2.5F});
    keys.wind_up.feet = both_sides({-0.3F, 0.22F, 0.45F});
    keys.wind_up.lean = -0.3F;
    keys.wind_up.seen_hands = both_sides({0.5F, 0.1F, 0.3F});
    keys.strike = clip_pose(Clip::crouch, {});
    keys.strike.hips.z = 0.55F;
    keys.strike.hands = both_sides({0.6F, 0.1F, 0.15F});
    keys.strike.seen_hands = both_sides({0.8F, 0.09F, -0.42F});
}

void reach_for_hitbox(Keys& keys, const Move& move) {
    const Vec3 target = move.hitbox.centre();
    if ((move.buttons & (bit(Button::x) | bit(Button::y))) != 0) {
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
        // Most of the startup winds up. The blow itself is sudden, and arrives on the first active tick.
        constexpr float winding = 0.65F;
        const float share = tick / startup;
        return share < winding ? blend(base, keys.wind_up, smooth_step(share / winding))
                               : blend(keys.wind_up, keys.strike, (share - winding) / (1 - winding));
    }
    const float recovered =
        (tick - startup - static_cast<float>(move.active)) / static_cast<float>(std::max(move.recovery, 1));
    return blend(keys.strike, base, smooth_step(recovered));
}

}  // namespace breakwater::render
