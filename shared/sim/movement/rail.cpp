#include "shared/sim/movement/rail.h"

#include <limits>

#include "shared/sim/movement/mechanics.h"
#include "shared/world/level.h"

namespace breakwater {
namespace {

/// How near a rail must be to take hold of it, in m.
constexpr float grab_reach = 1.5F;

/// How fast a rider's feet are drawn on to the track, in m/s.
constexpr float draw_in_speed = 12;

/// The view follows the chord to the point this far ahead, so that it turns smoothly through corners. In m.
constexpr float look_ahead = 3;

int leg_count(const Path& path) {
    return static_cast<int>(path.points.size()) - (path.loop_to < 0 ? 1 : 0);
}

Vec3 leg_of(const Path& path, int leg) {
    const bool closes_loop = leg + 1 == static_cast<int>(path.points.size());
    return path.points[closes_loop ? path.loop_to : leg + 1].position - path.points[leg].position;
}

struct TrackPoint {
    Vec3 position;
    Vec3 direction;
    float distance = 0;  ///< From the start. On a loop it is brought back into the first lap.
    bool is_end = false;
};

TrackPoint track_point(const Path& path, float distance) {
    float leg_start = 0;
    float loop_start = 0;
    // A second pass is for a distance past the first lap.
    for (int pass = 0; pass < 2; ++pass) {
        leg_start = 0;
        for (int leg = 0; leg < leg_count(path); ++leg) {
            const Vec3 along = leg_of(path, leg);
            const float size = length(along);
            loop_start = leg == path.loop_to ? leg_start : loop_start;
            if (distance <= leg_start + size) {
                return {path.points[leg].position + along * ((distance - leg_start) / size), along / size,
                        distance};
            }
            leg_start += size;
        }
        const float lap = leg_start - loop_start;
        if (path.loop_to < 0 || lap <= 0) {
            break;
        }
        distance = std::clamp(distance - std::floor((distance - loop_start) / lap) * lap, loop_start, leg_start);
    }
    return {path.points.back().position, normalized(leg_of(path, leg_count(path) - 1)), leg_start, true};
}

std::optional<Angle> track_yaw(const Path& path, const TrackPoint& point) {
    constexpr float shortest_chord = 0.25F;
    const Vec3 chord = horizontal(track_point(path, point.distance + look_ahead).position - point.position);
    return length(chord) < shortest_chord ? std::nullopt : std::optional(angle_of(chord.x, chord.y));
}

void turn_with_track(PlayerState& player, const Path& path, const TrackPoint& from, const TrackPoint& to) {
    const std::optional<Angle> before = track_yaw(path, from);
    const std::optional<Angle> after = track_yaw(path, to);
    if (before && after) {
        player.yaw_offset = static_cast<Angle>(player.yaw_offset + *after - *before);
        player.yaw = static_cast<Angle>(player.yaw + *after - *before);
    }
}

struct RailGrip {
    float gap = std::numeric_limits<float>::max();
    float distance = 0;
};

/// The point of a path that is nearest to the feet, and its gap to the body's upright axis.
RailGrip nearest_grip(const Path& path, Vec3 feet, float height) {
    RailGrip nearest;
    float leg_start = 0;
    for (int leg = 0; leg < leg_count(path); ++leg) {
        const Vec3 along = leg_of(path, leg);
        const Vec3 from = path.points[leg].position - feet;
        const float share = std::clamp(-dot(from, along) / length_squared(along), 0.0F, 1.0F);
        Vec3 offset = from + along * share;
        offset.z -= std::clamp(offset.z, 0.0F, height);
        const bool is_end = share == 1 && path.loop_to < 0 && leg + 1 == leg_count(path);
        if (length(offset) < nearest.gap && !is_end) {
            nearest = {length(offset), leg_start + length(along) * share};
        }
        leg_start += length(along);
    }
    return nearest;
}

void take_hold(const PlayerMove& move) {
    PlayerState& player = move.player;
    const std::vector<Rail>& rails = move.context.level.rails;
    float least_gap = grab_reach;
    for (std::size_t rail = 0; rail < rails.size(); ++rail) {
        const RailGrip grip = nearest_grip(rails[rail].path, player.position, move.tuning.body.height);
        if (grip.gap <= least_gap) {
            least_gap = grip.gap;
            player.medium = Medium::rail;
            player.rail = static_cast<std::uint8_t>(rail);
            player.rail_distance = grip.distance;
        }
    }
    if (player.medium == Medium::rail) {
        player.use_spent = true;
        move.context.emit(player, EventKind::rail_grab);
    }
}

}  // namespace

bool can_take_rail(const Level& level, const Tuning& tuning, const PlayerState& player) {
    const auto is_in_reach = [&](const Rail& rail) {
        return nearest_grip(rail.path, player.position, tuning.body.height).gap <= grab_reach;
    };
    return player.medium != Medium::rail && !player.frozen && player.fighter.condition == Condition::free &&
           std::ranges::any_of(level.rails, is_in_reach);
}

void update_rail_hold(const PlayerMove& move) {
    PlayerState& player = move.player;
    player.use_spent = player.use_spent && move.intent.use;
    if (player.medium == Medium::rail) {
        // Only a press lets go, so a player can leap at a rail with jump still held.
        if (move.intent.jump_pressed || player.rail >= move.context.level.rails.size()) {
            player.medium = Medium::air;
        }
    } else if (move.intent.use && !player.use_spent) {
        take_hold(move);
    }
}

void ride_rail(const PlayerMove& move) {
    PlayerState& player = move.player;
    const Rail& rail = move.context.level.rails[player.rail];
    const float dt = move.context.dt;
    const TrackPoint from = track_point(rail.path, player.rail_distance);
    const TrackPoint to = track_point(rail.path, from.distance + rail.speed * dt);

    const Vec3 gap = from.position - player.position;
    const Vec3 drawn_in = length(gap) > draw_in_speed * dt ? normalized(gap) * (draw_in_speed * dt) : gap;
    player.velocity = (to.position - from.position + drawn_in) / dt;
    move.slide({.step_height = move.tuning.move.step_height});
    player.rail_distance = to.distance;
    if (!move.tuning.plane) {
        turn_with_track(player, rail.path, from, to);
    }

    const bool torn_off = length(to.position - player.position) > grab_reach + move.tuning.body.height;
    if (!torn_off) {
        player.velocity = to.direction * rail.speed;
    }
    if (torn_off || to.is_end) {
        player.medium = Medium::air;
    }
}

}  // namespace breakwater
