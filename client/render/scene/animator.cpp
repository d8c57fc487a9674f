#include "client/render/scene/animator.h"

#include "client/render/scene/axes.h"
#include "client/render/scene/easing.h"

namespace breakwater::render {
namespace {

Clip swimming_clip(SwimStyle style) {
    switch (style) {
        case SwimStyle::swim:
            return Clip::swim;
        case SwimStyle::swim_up:
            return Clip::swim_up;
        case SwimStyle::swim_down:
            return Clip::swim_down;
        case SwimStyle::tread_water:
            break;
    }
    return Clip::tread_water;
}

Clip clip_for(const Entity& player, Medium medium) {
    if (medium == Medium::water && player.stance != Stance::stunned) {
        return player.stance == Stance::swim ? swimming_clip(player.swim_style) : Clip::tread_water;
    }
    if (player.stance == Stance::down) {
        return Clip::down;
    }
    if (player.crouched) {
        return Clip::crouch;
    }
    if (player.stance == Stance::stunned) {
        return player.guarding ? Clip::guard : Clip::stunned;
    }
    if (medium == Medium::rail) {
        return Clip::rail;
    }
    if (medium == Medium::air) {
        return player.velocity.z > 0 ? Clip::jump : Clip::fall;
    }
    return player.stance == Stance::run ? Clip::run : Clip::idle;
}

/// In seconds.
float fade_time_into(Clip clip) {
    if (clip == Clip::stunned || clip == Clip::guard) {
        return 0.05F;
    }
    return clip >= Clip::down || clip == Clip::fall ? 0.3F : 0.13F;
}

}  // namespace

void Animator::update(const Entity& player, Medium medium, const Rules& rules, float dt) {
    const float facing = radians(to_degrees(player.yaw));
    yaw_ = started_ ? yaw_ + turn_between(yaw_, facing) * closing_share(dt, 0.035F) : facing;

    if (const Clip clip = clip_for(player, medium); clip != clip_) {
        clip_ = clip;
        gait_.time = 0;
        fade_from_current_pose(fade_time_into(clip));
    }
    if (player.move != move_) {
        move_ = player.move;
        move_tick_ = 0;
        fade_from_current_pose(move_ != 0 ? 0.04F : 0.1F);
    }

    const float speed = length(horizontal(player.velocity));
    const float cycle_length = 1.6F + 0.3F * speed;  // Metres for two steps.
    gait_.time += dt;
    gait_.stride = std::fmod(gait_.stride + 2 * pi * speed * dt / cycle_length, 2 * pi);
    gait_.velocity = Axes{}.turned(yaw_).local_direction(player.velocity);

    Pose wanted = clip_pose(clip_, gait_);
    if (const Move* move = rules.moves.find(move_)) {
        // The entity counts whole ticks. This runs on between them.
        const auto tick = static_cast<float>(player.move_tick);
        move_tick_ = std::clamp(move_tick_ + dt / rules.tuning.dt(), tick, tick + 1);
        wanted = move_pose(*move, move_tick_, wanted);
    }
    fade_ = started_ ? saturate(fade_ + dt / fade_time_) : 1;
    pose_ = blend(faded_from_, wanted, smooth_step(fade_));
    started_ = true;
}

void Animator::fade_from_current_pose(float seconds) {
    faded_from_ = pose_;
    fade_ = 0;
    fade_time_ = seconds;
}

}  // namespace breakwater::render
