#include "shared/sim/ball/ball_motion.h"

#include "shared/sim/ball/ball_forces.h"
#include "shared/sim/movement/body.h"
#include "shared/sim/movement/solids.h"
#include "shared/sim/water/splashing.h"
#include "shared/world/level.h"

namespace breakwater {
namespace {

/// A slower ball does not bounce, so that it comes to rest. In m/s.
constexpr float slowest_bounce = 1.5F;

struct BodyTouch {
    SphereTouch touch;
    Vec3 velocity;
    EntityId id = no_entity;
    TeamId team = no_team;
};

/// A player is rounded to a capsule, so the ball leaves them at the angle at which it was met.
SphereTouch touch_of_body(const Sphere& ball, const Box& box, bool is_player) {
    const Vec3 half = box.size() / 2;
    const float rounding = is_player ? std::min(half.x, half.z) : 0;
    Vec3 away = ball.centre - box.grown(-rounding).nearest_to(ball.centre);
    const float depth = ball.radius + rounding - length(away);
    away.y = ball.is_disc ? 0 : away.y;
    return {away == Vec3{} ? Vec3{0, 0, 1} : normalized(away), depth};
}

/// The sides of the level's bounds are walls to the ball, so no shot leaves a map that is open to the sky.
SphereTouch touch_of_bounds(const Sphere& ball, const Box& bounds) {
    SphereTouch deepest;
    for (int axis = 0; axis < (ball.is_disc ? 1 : 2); ++axis) {
        const float from_middle = ball.centre[axis] - bounds.centre()[axis];
        const float room = bounds.size()[axis] / 2 - ball.radius;
        if (const float depth = std::abs(from_middle) - room; room > 0 && depth > deepest.depth) {
            deepest = {.depth = depth};
            deepest.normal[axis] = from_middle > 0 ? -1 : 1;
        }
    }
    return deepest;
}

/// One tick of the ball. It moves in strides of half its radius, and is pushed out of any solid after each. So its
/// centre never reaches a wall, however thin that is.
class BallMove {
public:
    BallMove(const StepContext& context, BallState& ball)
        : context_(context),
          tuning_(context.tuning.ball),
          ball_(ball),
          solids_(context, sphere().bounds(), level_only) {}

    bool run() {
        const Vec3 start = ball_.position;
        const std::optional<Swell> swell = swell_under(context_, ball_);
        set_velocity(free_velocity(context_, ball_, swell));
        const float fall_speed = ball_.velocity.z;
        depth_ = leave_walls();
        for (float seconds_left = context_.dt; seconds_left > 0;) {
            seconds_left -= stride(seconds_left);
        }
        roll();
        escape_a_pinch();
        note_water(start, fall_speed, swell.has_value());
        if (hardest_knock_ > slowest_bounce) {
            emit(EventKind::ball_bounce, knocked_by_, hardest_knock_);
        }
        return depth_ < sphere().radius;
    }

private:
    [[nodiscard]] Sphere sphere() const { return {ball_.position, ball_.diameter / 2, context_.tuning.plane}; }

    void set_velocity(Vec3 velocity) { ball_.velocity = within_ball_limits(context_.tuning, velocity); }

    void emit(EventKind kind, EntityId other, float amount) {
        context_.output.events.push_back({kind, ball_id, ++ball_.event_count, other, ball_.position, amount});
    }

    void note_knock(float speed, EntityId player) {
        if (speed > hardest_knock_) {
            hardest_knock_ = speed;
            knocked_by_ = player;
        }
    }

    /// Moves the ball by one stride. Returns the seconds that it took.
    float stride(float most_seconds) {
        constexpr float harmless_depth = 1.0F / 64;
        const float longest = sphere().radius / 2;
        const float speed = length(ball_.velocity);
        const float seconds = speed * most_seconds > longest ? longest / speed : most_seconds;
        const Vec3 from = ball_.position;
        const Vec3 velocity = ball_.velocity;
        ball_.position += velocity * seconds;
        if (const float depth = leave_walls(); depth <= std::max(depth_, harmless_depth)) {
            depth_ = depth;
        } else {
            // The ball has met a gap that narrows. It bounces back, or it would wedge there.
            ball_.position = from;
            ball_.velocity = velocity * -(tuning_.bounce / 2);
        }
        note_goal(from);
        meet_bodies();
        return seconds;
    }

    [[nodiscard]] SphereTouch deepest_wall() const {
        const SphereTouch solid = solids_.deepest_touch(sphere());
        const SphereTouch edge = touch_of_bounds(sphere(), context_.level.bounds);
        return edge.depth > solid.depth ? edge : solid;
    }

    /// Pushes the ball out of walls, the deepest first so that seams are not felt. Returns the depth left.
    float leave_walls() {
        constexpr int most_walls = 8;
        SphereTouch wall = deepest_wall();
        for (int walls = 0; wall.depth > touch_depth && walls < most_walls; ++walls) {
            ball_.position += wall.normal * wall.depth;
            bounce_off(wall.normal);
            wall = deepest_wall();
        }
        return wall.depth;
    }

    void bounce_off(Vec3 normal) {
        constexpr float kept_along = 0.92F;
        if (solids_.is_floor(normal)) {
            is_rolling_ = true;
        } else {
            wall_normal_ = normal;
        }
        const float impact = -dot(ball_.velocity, normal);
        if (impact > 0) {
            const Vec3 along = ball_.velocity + normal * impact;
            ball_.velocity =
                impact > slowest_bounce ? along * kept_along + normal * (impact * tuning_.bounce) : along;
            note_knock(impact, no_entity);
        }
    }

    /// Ties go to the lowest id, so the order of the search does not matter.
    [[nodiscard]] BodyTouch deepest_body() const {
        constexpr float longest_lead = 1;
        BodyTouch deepest;
        context_.others.for_each(sphere().bounds().grown(longest_lead), [&](const Obstacle& body) {
            if (body.id == ball_.last_toucher && ball_.grace_ticks > 0) {
                return;
            }
            // The boxes are of the tick's start, and the bodies have moved since.
            const Box box = body.box.moved(clamped_to(body.velocity * context_.dt, longest_lead));
            const SphereTouch touch = touch_of_body(sphere(), box, kind_of(body.id) == EntityKind::player);
            if (touch.depth > deepest.touch.depth ||
                (touch.depth > 0 && touch.depth == deepest.touch.depth && body.id < deepest.id)) {
                deepest = {touch, body.velocity, body.id, body.team};
            }
        });
        return deepest;
    }

    /// A body changes only the ball's velocity, so it cannot press the ball into a wall.
    void meet_bodies() {
        constexpr float parting_rate = 10;  // In m/s for each metre of overlap.
        const BodyTouch body = deepest_body();
        if (body.id == no_entity) {
            return;
        }
        const float impact = dot(body.velocity - ball_.velocity, body.touch.normal);
        const float parting = std::max(impact * tuning_.body_bounce, body.touch.depth * parting_rate);
        if (impact + parting <= 0) {
            return;
        }
        set_velocity(ball_.velocity + body.touch.normal * (impact + parting));
        body_normal_ = body.touch.normal;
        const bool is_player = kind_of(body.id) == EntityKind::player;
        note_knock(impact, is_player ? body.id : no_entity);
        if (is_player) {
            ball_.last_toucher = body.id;
            ball_.last_team = body.team;
            ball_.grace_ticks = 0;
        }
    }

    void roll() {
        constexpr float braking = 0.4F;  // In m/s^2. Drag alone would never stop it.
        const float speed = length(ball_.velocity);
        if (is_rolling_ && speed > 0) {
            const float slowed = speed / (1 + tuning_.roll_drag * context_.dt) - braking * context_.dt;
            ball_.velocity *= std::max(slowed, 0.0F) / speed;
        }
    }

    /// A ball that a body presses against a wall squirts up, so nobody can keep it in a corner.
    void escape_a_pinch() {
        constexpr float squirt_speed = 8;
        constexpr float head_on = -0.5F;
        if (dot(horizontal(wall_normal_), horizontal(body_normal_)) < head_on) {
            set_velocity(horizontal(ball_.velocity) + Vec3{0, 0, std::max(ball_.velocity.z, squirt_speed)});
        }
    }

    void note_goal(Vec3 from) {
        for (const Goal& goal : context_.level.goals) {
            if (ball_.goal == no_team && goal.is_entered(from, ball_.position)) {
                ball_.goal = goal.team;
                emit(EventKind::goal, ball_.last_toucher, goal.team);
            }
        }
    }

    void note_water(Vec3 start, float fall_speed, bool is_near_water) {
        constexpr float lightness = 0.5F;  // It splashes as a diver of this share of its speed does.
        const Vec3 to_base{0, 0, -sphere().radius};
        ball_.afloat = ball_.afloat && is_near_water;
        if (!ball_.afloat && fall_speed < -slowest_bounce) {
            ball_.afloat = splash_on_entry(context_, {ball_id, ball_.event_count}, start + to_base,
                                           ball_.position + to_base, sphere().radius, fall_speed * lightness);
        }
    }

    const StepContext& context_;
    const BallTuning& tuning_;
    BallState& ball_;
    Solids solids_;
    float depth_ = 0;  ///< How far the ball is in the level, where it could not be freed.
    bool is_rolling_ = false;
    Vec3 wall_normal_;  ///< These two are of the last that it met in this tick, or zero.
    Vec3 body_normal_;
    float hardest_knock_ = 0;
    EntityId knocked_by_ = no_entity;
};

}  // namespace

Vec3 within_ball_limits(const Tuning& tuning, Vec3 velocity) {
    velocity = kept_in_plane(tuning, velocity);
    const float speed = length(velocity);
    return speed > tuning.ball.max_speed ? velocity * (tuning.ball.max_speed / speed) : velocity;
}

bool move_ball(const StepContext& context, BallState& ball) {
    return BallMove(context, ball).run();
}

}  // namespace breakwater
