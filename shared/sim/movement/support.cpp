#include "shared/sim/movement/support.h"

#include "shared/sim/devices/device_motion.h"

namespace breakwater {
namespace {

constexpr float tilt_steps = 32767;

/// A supporting body that moved further in one tick was teleported, and takes nobody along.
constexpr float longest_carry = 1;

const Obstacle* body_under(const StepContext& context, const PlayerState& player, EntityId id) {
    const Obstacle* found = nullptr;
    if (is_body_id(id)) {
        const Box area = box_of(context.tuning, player).grown(longest_carry);
        context.others.for_each(area, [&](const Obstacle& other) { found = other.id == id ? &other : found; });
    }
    return found;
}

std::array<std::uint16_t, 3> top_in_steps(const Box& box) {
    const auto steps = [](float metres) {
        return static_cast<std::uint16_t>(static_cast<int>(std::floor(metres * position_steps + 0.5F)));
    };
    return {steps(box.centre().x), steps(box.centre().y), steps(box.high.z)};
}

Vec3 motion_since_seen(const PlayerState& player, const Obstacle& support) {
    const std::array<std::uint16_t, 3> now = top_in_steps(support.box);
    Vec3 motion;
    for (int axis = 0; axis < 3; ++axis) {
        motion[axis] = static_cast<float>(static_cast<std::int16_t>(now[axis] - player.support_seen[axis]));
    }
    motion = motion / position_steps;
    return length(motion) <= longest_carry ? motion : Vec3{};
}

Vec3 velocity_of_support(const StepContext& context, const PlayerState& player, EntityId id) {
    if (id == no_entity) {
        return {};
    }
    if (const Obstacle* body = body_under(context, player, id)) {
        return body->velocity;
    }
    return mover_motion(context.level, context.state, context.tuning, id) / context.dt;
}

}  // namespace

Vec3 floor_normal(const PlayerState& player) {
    constexpr float least_z_squared = 0.005F;  // For the steepest floor that a setting allows.
    const Vec3 tilt = Vec3{static_cast<float>(player.floor_tilt[0]), static_cast<float>(player.floor_tilt[1]), 0};
    if (tilt == Vec3{}) {
        return {0, 0, 1};
    }
    const Vec3 level = tilt / tilt_steps;
    return {level.x, level.y, std::sqrt(std::max(1 - length_squared(level), least_z_squared))};
}

void stand_on(PlayerState& player, const Floor& floor) {
    player.position.z -= floor.drop;
    player.medium = Medium::ground;
    player.support = floor.with;
    player.floor_tilt = {static_cast<std::int16_t>(floor.normal.x * tilt_steps),
                         static_cast<std::int16_t>(floor.normal.y * tilt_steps)};
}

bool try_land(const PlayerMove& move) {
    constexpr float rounding = 0.01F;  // m/s that a slide along a slope may leave.
    PlayerState& player = move.player;
    const std::optional<Floor> floor = find_floor(move.solids, body_of(move.tuning, player), landing_reach);
    if (!floor) {
        return false;
    }
    const float floor_rise = dot(velocity_of_support(move.context, player, floor->with), floor->normal);
    if (dot(player.velocity, floor->normal) > std::max(floor_rise, 0.0F) + rounding) {
        return false;
    }
    stand_on(player, *floor);
    player.velocity = clipped(player.velocity, floor->normal);
    return true;
}

Ride ride_support(const PlayerMove& move) {
    const PlayerState& player = move.player;
    if (!is_body_id(player.support)) {
        return {player.support, velocity_of_support(move.context, player, player.support)};
    }
    const Obstacle* body = body_under(move.context, player, player.support);
    const Vec3 motion = body != nullptr ? motion_since_seen(player, *body) : Vec3{};
    move.shift(motion);
    return {player.support, motion / move.context.dt};
}

void change_support(const PlayerMove& move, const Ride& ride) {
    PlayerState& player = move.player;
    if (player.medium != Medium::ground) {
        player.support = no_entity;
        player.velocity += ride.velocity;
    } else if (player.support != ride.support) {
        player.velocity += horizontal(ride.velocity - velocity_of_support(move.context, player, player.support));
    }
    watch_support(move.context, player);
}

void watch_support(const StepContext& context, PlayerState& player) {
    const Obstacle* body = body_under(context, player, player.support);
    player.support_seen = body != nullptr ? top_in_steps(body->box) : std::array<std::uint16_t, 3>{};
}

}  // namespace breakwater
