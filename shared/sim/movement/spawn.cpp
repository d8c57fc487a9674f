#include "shared/sim/movement/spawn.h"

#include "shared/math/random.h"
#include "shared/sim/devices/device_motion.h"
#include "shared/sim/movement/mechanics.h"
#include "shared/sim/movement/warp.h"
#include "shared/sim/water/water.h"

namespace breakwater {
namespace {

const std::vector<Spawn>& spawns_in_use(const StepContext& context, const PlayerState& player) {
    return spawns_for(context.level, player.team, context.tuning.plane);
}

/// The state's players are asked as well as Others, because some of them may have spawned in this tick.
bool is_occupied(const StepContext& context, EntityId self, const Box& box) {
    const Box area = box.grown(body_skin);
    bool occupied = false;
    context.others.for_each(area, [&](const Obstacle& other) { occupied = occupied || other.id != self; });
    return occupied || std::ranges::any_of(context.state.players, [&](const PlayerState& other) {
               return box_of(context.tuning, other).overlaps(area) && other.id != self;
           });
}

bool is_hazardous(const StepContext& context, const Body& body) {
    const Level& level = context.level;
    const std::optional<Immersion> liquid = context.water.immersion(body.position, body.size.z, context.state.tick);
    bool hazardous = liquid && level.liquids[liquid->liquid].kind != LiquidKind::water;
    for_each_device_near(level, body.box(), [&](int index) {
        const Device& device = level.devices[index];
        hazardous = hazardous || acts_on_a_player(device.kind) || !device.effects.empty();
    });
    return hazardous;
}

/// One stride of a random walk, which passes through no wall, and ends on a safe floor or not at all.
bool wander(const StepContext& context, Body& body, Vec3 stride, float deepest_drop) {
    const float step_height = context.tuning.move.step_height;
    const Solids level(context, body.box(), level_only);
    Body next = body;
    shift(level, next, {0, 0, step_height});
    shift(level, next, kept_in_plane(context.tuning, stride));
    const std::optional<Floor> floor = find_floor(level, next, step_height + deepest_drop);
    if (!floor) {
        return false;
    }
    next.position.z -= floor->drop;
    if (is_hazardous(context, next) || level.overlaps(next.box())) {
        return false;
    }
    body = next;
    return true;
}

/// Finds a free spot by random walks from the spawns, or else gives the last, where players are pushed apart.
Spawn spot_near_spawns(const StepContext& context, const PlayerState& player) {
    constexpr int walks = 4;
    constexpr int strides = 64;
    constexpr float drop_from_spawn = 8;  // Many spawn points are in mid-air.
    constexpr float drop_on_the_way = 2;
    const std::vector<Spawn>& spawns = spawns_in_use(context, player);
    Random random(context.state.seed, player.warp_count, player.id);
    Spawn spot = spawns.front();
    for (int walk = 0; walk < walks; ++walk) {
        const Spawn& origin = spawns[random.below(static_cast<int>(spawns.size()))];
        std::optional<Body> body = body_fitted_at(context, origin.feet);
        float drop = drop_from_spawn;
        for (int stride = 0; body && stride < strides; ++stride) {
            const float size = context.tuning.body.width * random.between(1.5F, 2 + static_cast<float>(stride) / 2);
            if (!wander(context, *body, heading(static_cast<Angle>(random.next())) * size, drop)) {
                continue;
            }
            drop = drop_on_the_way;
            spot = {body->position, origin.yaw, origin.line};
            if (!is_occupied(context, player.id, body->box())) {
                return spot;
            }
        }
    }
    return spot;
}

bool is_free(const StepContext& context, const PlayerState& player, const Spawn& spawn) {
    const std::optional<Body> body = body_fitted_at(context, spawn.feet);
    return body && !is_occupied(context, player.id, body->box());
}

std::optional<Box> start_of_race(const Level& level) {
    return level.checkpoints.empty() ? std::nullopt
                                     : std::optional(level.devices[level.checkpoints.front()].brushes.bounds());
}

Spawn spawn_nearest_to(const StepContext& context, const PlayerState& player, const Box& place) {
    const Spawn* nearest = nullptr;
    float least_gap = INFINITY;
    for (const Spawn& spawn : spawns_in_use(context, player)) {
        const float gap = length_squared(place.nearest_to(spawn.feet) - spawn.feet);
        if (gap < least_gap && is_free(context, player, spawn)) {
            nearest = &spawn;
            least_gap = gap;
        }
    }
    return nearest != nullptr ? *nearest : spot_near_spawns(context, player);
}

}  // namespace

void spawn_player(const StepContext& context, PlayerState& player, Vec3 feet, Angle yaw, Angle input_yaw) {
    const Tuning& tuning = context.tuning;
    // The counters and what the game mode has set outlast a life. A mechanic's own fields start again from zero.
    player = {.fighter = player.fighter,
              .press_counts = player.press_counts,
              .id = player.id,
              .event_count = player.event_count,
              .frozen_ticks = player.frozen_ticks,
              .warp_count = player.warp_count,
              .crates_dropped = player.crates_dropped,
              .frozen = player.frozen,
              .faces_opponents = player.faces_opponents,
              .crate_debt = player.crate_debt,
              .team = player.team,
              .is_protected = player.is_protected,
              .faces_start = player.faces_start};
    reset_fighter(tuning, player);
    warp_player(context, player, feet, {});
    player.eye_height = player.crouched ? tuning.body.crouch_eye : tuning.body.eye;
    player.stance = movement_stance(player);
    turn_view(player, yaw, input_yaw);
    context.emit(player, EventKind::spawn);
}

Spawn choose_spawn(const StepContext& context, const PlayerState& player, std::size_t first) {
    const std::vector<Spawn>& spawns = spawns_in_use(context, player);
    for (std::size_t i = 0; i < spawns.size(); ++i) {
        const Spawn& spawn = spawns[(first + i) % spawns.size()];
        if (is_free(context, player, spawn)) {
            return spawn;
        }
    }
    return spot_near_spawns(context, player);
}

void respawn_player(const StepContext& context, PlayerState& player, Angle input_yaw) {
    // Not seeded by the tick: a client that predicts a respawn a tick off must still pick the server's place.
    Random random(context.state.seed, player.warp_count, player.id);
    const std::optional<Box> start = player.faces_start ? start_of_race(context.level) : std::nullopt;
    const Spawn spawn =
        start ? spawn_nearest_to(context, player, *start)
              : choose_spawn(context, player, random.below(static_cast<int>(context.level.spawns.size())));
    spawn_player(context, player, spawn.feet, spawn.yaw, input_yaw);
    if (start) {
        face_start(context, player, input_yaw);
    }
}

void face_start(const StepContext& context, PlayerState& player, Angle input_yaw) {
    const std::optional<Box> start = start_of_race(context.level);
    // A player inside the gate keeps the mapper's yaw, as its middle may be in any direction from there.
    if (!start || horizontal(start->nearest_to(player.position) - player.position) == Vec3{}) {
        return;
    }
    const Vec3 way = kept_in_plane(context.tuning, start->centre() - player.position);
    const Angle yaw = angle_of(way.x, way.y);
    if (std::abs(static_cast<std::int16_t>(yaw - player.yaw)) > quarter_turn / 2) {
        turn_view(player, yaw, input_yaw);
    }
}

bool has_fallen_out(const Level& level, const PlayerState& player) {
    constexpr float fall_below_level = 24;
    return player.position.z < level.bounds.low.z - fall_below_level;
}

}  // namespace breakwater
