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
    if (clip == Clip::stunned || clip == Clip::guard || clip == Clip::thrown) {
        return 0.05F;
    }
    return clip >= Clip::down || clip == Clip::fall ? 0.3F : 0.13F;
}

}  // namespace

void Animator::update(const Entity& player, Medium medium, const Rules& rules, float dt, const Acting& acting) {
    const float facing = radians(to_degrees(player.yaw));
    yaw_ = started_ ? yaw_ + turn_between(yaw_, facing) * closing_share(dt, 0.035F) : facing;

    if (const Clip clip = choose_clip(player, medium, acting); clip != clip_) {
        clip_ = clip;
        gait_.time = 0;
        fade_from_current_pose(fade_time_into(clip));
    }
    if (const int move = acting.cheers ? 0 : player.move; move != move_) {
        move_ = move;
        move_tick_ = 0;
        fade_from_current_pose(move_ != 0 ? 0.04F : 0.1F);
    }
    if (acting.is_mirrored != is_mirrored_) {
        is_mirrored_ = acting.is_mirrored;
        fade_from_current_pose(0.1F);
    }
    const float world_dt = dt * acting.pace;
    follow_body(player, medium, world_dt);

    Pose wanted = landing_pose(clip_pose(clip_, gait_), landing_depth_ * jolt(since_landing_, 0.07F));
    wanted = blend(wanted, guarding_pose(wanted), guard_);
    if (const Move* move = rules.moves.find(move_)) {
        // The entity counts whole ticks. Advance between them, so that the animation is smooth.
        const auto tick = static_cast<float>(player.move_tick);
        move_tick_ = std::clamp(move_tick_ + world_dt / rules.tuning.dt(), tick, tick + 1);
        wanted = move_pose(*move, move_tick_, wanted);
    }
    fade_ = started_ ? saturate(fade_ + dt / fade_time_) : 1;
    pose_ = blend(faded_from_, is_mirrored_ ? mirrored(wanted) : wanted, smooth_step(fade_));
    started_ = true;
}

void Animator::note_blow() {
    if (clip_ == Clip::stunned || clip_ == Clip::guard) {
        gait_.time = 0;
        fade_from_current_pose(fade_time_into(clip_));
    }
}

Clip Animator::choose_clip(const Entity& player, Medium medium, const Acting& acting) const {
    if (acting.cheers) {
        return medium == Medium::water ? Clip::cheer_afloat : Clip::cheer;
    }
    // A body leaves the ground a moment after the throw is reported.
    const bool is_helpless = player.stance == Stance::stunned || player.stance == Stance::down;
    const bool is_flying = since_throw_ < 0.2F || (clip_ == Clip::thrown && medium == Medium::air);
    return is_helpless && is_flying ? Clip::thrown : clip_for(player, medium);
}

void Animator::follow_body(const Entity& player, Medium medium, float dt) {
    const float speed = length(horizontal(player.velocity));
    const float cycle_length = 1.6F + 0.3F * speed;  // Metres for two steps.
    gait_.time += dt;
    gait_.stride = std::fmod(gait_.stride + 2 * pi * speed * dt / cycle_length, 2 * pi);
    gait_.velocity = Axes{}.turned(yaw_).local_direction(player.velocity);
    gait_.velocity.y *= is_mirrored_ ? -1.0F : 1.0F;

    since_throw_ = std::min(since_throw_ + dt, long_ago);
    since_landing_ = std::min(since_landing_ + dt, long_ago);
    if (medium == Medium::ground && fall_speed_ > 0) {
        since_landing_ = 0;
        landing_depth_ = std::min(fall_speed_ * 0.025F, 0.4F);
    }
    fall_speed_ = clip_ == Clip::fall ? -player.velocity.z : 0;

    // Running backward also guards. Raise the arms less at speed, or they would hide where the player looks.
    const bool can_guard = clip_ == Clip::idle || clip_ == Clip::run || clip_ == Clip::crouch ||
                           clip_ == Clip::tread_water || clip_ == Clip::swim_up;
    const float guard = player.guarding && can_guard ? 1 - 0.6F * saturate(speed / 5 - 1) : 0;
    guard_ = started_ ? mix(guard_, guard, closing_share(dt, 0.04F)) : guard;
}

void Animator::fade_from_current_pose(float seconds) {
    faded_from_ = pose_;
    fade_ = 0;
    fade_time_ = seconds;
}

}  // namespace breakwater::render
