#include "shared/brains/legs.h"

#include "shared/brains/doors.h"
#include "shared/sim/rules.h"

namespace breakwater {
namespace {

constexpr int compass_points = 16;
constexpr int compass_step = angle_steps / compass_points;
constexpr int fastest_turn = angle_steps / 30;  ///< In one tick.
constexpr int ticks_between_looks = 5;
constexpr int ticks_until_stuck = 45;
constexpr float far_off = 100;

bool is_plane(const Situation& situation) {
    return situation.rules != nullptr && situation.rules->tuning.plane;
}

/// In the 2D game there are two ways to go.
Angle possible_direction(const Situation& situation, Angle direction) {
    if (!is_plane(situation)) {
        return direction;
    }
    return cosine(direction) < 0 ? half_turn : 0;
}

}  // namespace

bool can_see(const Situation& situation) {
    return situation.level != nullptr && situation.rules != nullptr && situation.self != nullptr;
}

Controls Legs::roam(const Situation& situation, float pace) {
    if (can_see(situation) && situation.self->medium == Medium::water) {
        return leave_water(situation);
    }
    change_whim_now_and_then();
    if (!can_see(situation)) {
        return steer(situation, whim_, pace);
    }
    const Controls controls =
        walk(situation, heading(whim_) * far_off, pace, {.drop = detour_ticks_ > 0 ? 8.0F : 1.5F});
    whim_ = course_;
    return controls;
}

Controls Legs::go_to(const Situation& situation, Vec3 goal, float pace, Daring daring) {
    constexpr float in_plain_reach = 8;
    constexpr float route_pace = 0.55F;
    const Vec3 feet = situation.self->position;
    const Vec3 offset = goal - feet;
    if (situation.self->medium == Medium::water) {
        return steer(situation, angle_of(offset.x, offset.y), 1);
    }
    if (detour_ticks_ > 0) {
        return walk(situation, heading(whim_) * far_off, pace, daring);
    }
    const float distance = length(horizontal(offset));
    const Terrain terrain(situation);
    const bool is_plain = distance < in_plain_reach && std::abs(offset.z) < 1 && !journey_.is_committed() &&
                          terrain.way(normalized(horizontal(offset)), distance - 1, daring) == Way::open &&
                          !door_across(terrain, feet, horizontal(offset));
    if (is_plain) {
        return walk(situation, offset, pace, daring);
    }
    const Waypoint waypoint = journey_.follow(situation, goal, daring);
    if (waypoint.manner != Waypoint::Manner::careful) {
        return go_straight(situation, waypoint, route_pace);
    }
    return walk(situation, waypoint.place - feet, std::min(pace, route_pace), daring);
}

Controls Legs::paddle(const Situation& situation) {
    constexpr float wanted_room = 2;
    change_whim_now_and_then();
    if (Terrain(situation).room(heading(possible_direction(situation, whim_)), wanted_room) < wanted_room) {
        whim_ticks_ = 0;
    }
    return steer(situation, whim_, 1);
}

Controls Legs::leave_water(const Situation& situation) {
    constexpr float leap_distance = 0.6F;
    change_whim_now_and_then();
    const bool stuck = is_stuck(situation);
    const Terrain terrain(situation);
    --course_ticks_;
    if (course_ticks_ <= 0) {
        course_ticks_ = 2 * ticks_between_looks;
        course_ = whim_;
        shore_distance_ = std::numeric_limits<float>::infinity();
        for (int point = 0; point < compass_points && detour_ticks_ == 0; ++point) {
            const Angle direction = possible_direction(situation, static_cast<Angle>(point * compass_step));
            if (const auto distance = terrain.shore(heading(direction)); distance && *distance < shore_distance_) {
                shore_distance_ = *distance;
                course_ = direction;
            }
        }
    }
    Controls controls = steer(situation, course_, 1);
    controls.up = shore_distance_ < leap_distance || stuck || terrain.is_submerged() ? 1 : 0;
    return controls;
}

Controls Legs::face(const Situation& situation, Vec3 direction) {
    const Angle wanted = possible_direction(situation, angle_of(direction.x, direction.y));
    const int turn = std::clamp<int>(static_cast<std::int16_t>(wanted - view_), -fastest_turn, fastest_turn);
    view_ = is_plane(situation) ? wanted : static_cast<Angle>(view_ + turn);
    const Angle offset = situation.self == nullptr ? 0 : situation.self->yaw_offset;
    return {.yaw = to_degrees(static_cast<Angle>(view_ - offset))};
}

Controls Legs::sidle(const Situation& situation, Vec3 wish, Vec3 look) {
    Controls controls = face(situation, look);
    const Vec3 ahead = heading(view_);
    controls.forward = is_plane(situation) ? 0 : dot(wish, ahead);
    controls.right = is_plane(situation) ? wish.x : dot(wish, {ahead.y, -ahead.x, 0});
    return controls;
}

Controls Legs::steer(const Situation& situation, Angle direction, float pace) {
    direction = possible_direction(situation, direction);
    Controls controls = face(situation, heading(direction));
    if (is_plane(situation)) {
        controls.right = cosine(direction) * pace;
    } else {
        controls.forward = cosine(static_cast<Angle>(direction - view_)) * pace;
        controls.right = -sine(static_cast<Angle>(direction - view_)) * pace;
    }
    return controls;
}

Controls Legs::go_straight(const Situation& situation, const Waypoint& waypoint, float pace) {
    const PlayerState& self = *situation.self;
    const Vec3 offset = horizontal(waypoint.place - self.position);
    // Waiting for a lift or a door is not being stuck.
    stuck_ticks_ = 0;
    course_ticks_ = 0;
    course_ = angle_of(offset.x, offset.y);
    if (waypoint.manner == Waypoint::Manner::striking) {
        Controls controls = face(situation, offset);
        is_pressing_ = !is_pressing_;
        controls.held = is_pressing_ ? bit(Button::a) : 0;
        return controls;
    }
    // It slows as it comes near, so as to stand still on a lift.
    return steer(situation, course_, self.medium == Medium::air ? 1 : std::min(pace, length(offset) / 4));
}

Controls Legs::walk(const Situation& situation, Vec3 offset, float pace, Daring daring) {
    const bool stuck = is_stuck(situation);
    if (situation.self->medium == Medium::air) {
        // A jump is seen through, or a bot that leaps for a bank would turn back. It looks again as it lands.
        course_ticks_ = 0;
        course_ = stuck ? whim_ : course_;
        return steer(situation, course_, 1);
    }
    --course_ticks_;
    if (course_ticks_ <= 0) {
        course_ticks_ = ticks_between_looks;
        choose_course(situation, offset, daring);
    }
    Controls controls = steer(situation, course_, pace);
    controls.up = way_ == Way::needs_jump || stuck ? 1 : 0;
    return controls;
}

void Legs::choose_course(const Situation& situation, Vec3 offset, Daring daring) {
    constexpr float shortest_look = 1;
    constexpr float seconds_ahead = 0.25F;
    const Terrain terrain(situation);
    const Angle wanted = angle_of(offset.x, offset.y);
    const float distance = std::min(shortest_look + length(horizontal(situation.self->velocity)) * seconds_ahead,
                                    std::max(length(horizontal(offset)), shortest_look));
    const int points = is_plane(situation) ? 2 : compass_points;
    // Trying one side before the other makes it follow a wall, where the smallest turn would dither in front of it.
    for (int i = 0; i < points; ++i) {
        const int turn = i <= points / 2 ? i : points / 2 - i;
        course_ = possible_direction(situation, static_cast<Angle>(wanted + side_ * turn * (angle_steps / points)));
        way_ = terrain.way(heading(course_), distance, daring);
        if (way_ != Way::closed) {
            side_ = turn < 0 ? -side_ : side_;
            return;
        }
    }
    // No way is open, so head straight on. The bot is marooned, or on a lift, which the probes do not feel.
    course_ = wanted;
}

void Legs::change_whim_now_and_then() {
    --whim_ticks_;
    if (whim_ticks_ <= 0) {
        whim_ticks_ = 60 + random_.below(120);
        whim_ = static_cast<Angle>(random_.below(angle_steps));
    }
}

bool Legs::is_stuck(const Situation& situation) {
    constexpr float least_progress = 1.5F;
    detour_ticks_ = std::max(detour_ticks_ - 1, 0);
    const PlayerState& self = *situation.self;
    const float progress = length(horizontal(self.position - last_progress_));
    if (progress > least_progress || self.frozen || self.fighter.condition != Condition::free) {
        last_progress_ = self.position;
        stuck_ticks_ = 0;
    }
    ++stuck_ticks_;
    if (stuck_ticks_ < ticks_until_stuck * (self.medium == Medium::water ? 3 : 1)) {
        return false;
    }
    stuck_ticks_ = 0;
    whim_ticks_ = 0;
    change_whim_now_and_then();
    detour_ticks_ = whim_ticks_ / 2;
    side_ = -side_;
    return true;
}

}  // namespace breakwater
