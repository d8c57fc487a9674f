#include "shared/sim/ball/shot.h"

#include "shared/sim/ball/ball_motion.h"

namespace breakwater {
namespace {

/// The shares of the striker's speed, and of the speed of a ball that comes at them, that a shot gains.
constexpr float run_up_share = 0.4F;
constexpr float return_share = 0.2F;

constexpr float follow_through_seconds = 0.2F;

/// A ball that is struck by several at once also leaps by this much, in m/s.
constexpr float contested_leap = 9;

Vec3 shot_along(const Move& move, Vec3 forward, int pitch) {
    const int lift = static_cast<std::int16_t>(angle_from_degrees(move.shot.lift));
    const auto elevation = static_cast<Angle>(std::clamp<int>(pitch + lift, -quarter_turn, quarter_turn));
    return (forward * cosine(elevation) + Vec3{0, 0, sine(elevation)}) * move.shot.speed;
}

/// Only a player in the air can shoot downward: any other must look down to see the ball at all.
int aimed_pitch(const Move& move, int pitch, bool is_airborne) {
    if (move.projectile || move.outward) {
        return 0;
    }
    return is_airborne ? pitch : std::max(pitch, 0);
}

}  // namespace

Box strike_zone(const Tuning& tuning, const BallState& ball) {
    return Box{ball.position, ball.position}.grown(ball.diameter / 2 + tuning.ball.reach);
}

void Volley::add(const StepContext& context, const PlayerState& striker, const Strike& strike) {
    const BallState& ball = *context.state.ball;
    const Move& move = *strike.move;
    const int pitch = context.tuning.plane ? 0 : aimed_pitch(move, striker.pitch, striker.medium == Medium::air);
    Vec3 shot = shot_along(move, strike.push_on(strike_zone(context.tuning, ball)), pitch);
    const Vec3 way = normalized(shot);
    const float run_up = move.projectile ? 0 : std::max(dot(striker.velocity, way), 0.0F);
    shot += way * (run_up * run_up_share + std::max(-dot(ball.velocity, way), 0.0F) * return_share);
    shot = within_ball_limits(context.tuning, shot);

    ++count_;
    sum_ += shot;
    if (length(shot) > hardest_) {
        hardest_ = length(shot);
        hardest_striker_ = &striker;
    }
    context.output.events.push_back(
        {EventKind::ball_strike, striker.id, strike.swing, ball_id, ball.position, length(shot)});
}

void Volley::land(const StepContext& context) const {
    if (count_ == 0) {
        return;
    }
    BallState& ball = *context.state.ball;
    const Vec3 leap{0, 0, count_ > 1 ? contested_leap : 0};
    ball.velocity = within_ball_limits(context.tuning, sum_ / static_cast<float>(count_) + leap);
    ball.last_toucher = hardest_striker_->id;
    ball.last_team = hardest_striker_->team;
    ball.grace_ticks = static_cast<std::uint8_t>(context.tuning.ticks(follow_through_seconds));
}

}  // namespace breakwater
