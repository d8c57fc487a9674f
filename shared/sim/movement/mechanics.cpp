#include "shared/sim/movement/mechanics.h"

#include "shared/sim/movement/support.h"
#include "shared/sim/water/splashing.h"

namespace breakwater {
namespace {

/// Where a player's sweeps will nearly always stay during this tick.
Box likely_reach(const StepContext& context, const PlayerState& player) {
    constexpr float slack = 0.0625F;
    const Tuning& tuning = context.tuning;
    const float travel = (length(player.velocity) + tuning.move.ground_accel * context.dt) * context.dt + slack;
    return Box::standing_on(player.position, body_size(tuning, false))
        .grown({travel, travel, travel + tuning.move.step_height});
}

Vec3 within_limits(const Tuning& tuning, Vec3 velocity) {
    return clamped_to(kept_in_plane(tuning, velocity), max_axis_speed);
}

/// Other bodies do not stop this move, so that it spreads through a crowd and cannot jam.
void push_apart(const PlayerMove& move) {
    const Vec3 way_out = move.solids.separation(box_of(move.tuning, move.player));
    if (way_out != Vec3{}) {
        const Solids level = move.solids.without_bodies();
        PlayerMove{move.context, move.tuning, level, move.intent, move.player}.shift(way_out);
    }
}

/// Splashes, and starts to swim, if the move `from` a place went far enough into water.
void meet_water(const StepContext& context, PlayerState& player, Vec3 from, float vertical_speed) {
    splash_on_entry(context, {player.id, player.event_count}, from, player.position, context.tuning.body.width,
                    vertical_speed);
    const bool may_swim =
        player.medium == Medium::ground || (player.medium == Medium::air && player.velocity.z <= 0);
    if (may_swim && is_deep_enough_to_swim(context, player)) {
        player.medium = Medium::water;
        player.swim_style = SwimStyle::swim;
    }
}

void move_in_medium(const PlayerMove& move) {
    PlayerState& player = move.player;
    const std::optional<Vec3> ladder = update_ladder_hold(move);
    if (player.medium == Medium::water) {
        swim(move);
        return;
    }
    const Vec3 from = player.position;
    const float gravity_step = player.medium == Medium::air ? gravity_on(move.tuning, player) * move.context.dt : 0;
    const float vertical_speed = player.velocity.z - gravity_step;
    if (player.medium == Medium::rail) {
        ride_rail(move);
    } else if (ladder) {
        climb_ladder(move, *ladder);
    } else {
        move_on_foot(move);
    }
    meet_water(move.context, player, from, vertical_speed);
}

std::int8_t in_axis_steps(float value) {
    return static_cast<std::int8_t>(value * full_axis);
}

}  // namespace

void PlayerMove::slide(const SlideOptions& options) const {
    Body body = body_of(tuning, player);
    body.velocity = within_limits(tuning, body.velocity);
    breakwater::slide(solids, body, context.dt, options);
    player.position = body.position;
    player.velocity = body.velocity;
}

void PlayerMove::shift(Vec3 motion) const {
    if (motion != Vec3{}) {
        Body body = body_of(tuning, player);
        breakwater::shift(solids, body, kept_in_plane(tuning, motion));
        player.position = body.position;
    }
}

void move_player(const StepContext& context, PlayerState& player, const Intent& intent) {
    const Tuning& tuning = context.tuning;
    const Solids solids(context, likely_reach(context, player), player_filter(tuning, player.id));
    const PlayerMove move{context, tuning, solids, intent, player};
    const Vec3 start = player.position;
    const Ride ride = ride_support(move);
    push_apart(move);
    update_crouch(move);
    update_rail_hold(move);
    move_in_medium(move);
    change_support(move, ride);

    Body body = body_of(tuning, player);
    keep_out_of_level(solids, body, start, tuning.plane);
    player.position = clamped_to(body.position, max_body_coordinate);
    player.velocity = within_limits(tuning, player.velocity);
    player.wish = {in_axis_steps(intent.wish.x), in_axis_steps(intent.wish.y)};
}

Stance movement_stance(const PlayerState& player) {
    switch (player.medium) {
        case Medium::air:
            // A climber gets a ground stance, or others would predict and draw them falling.
            if (player.on_ladder) {
                break;
            }
            return player.velocity.z > 0 ? Stance::jump : Stance::fall;
        case Medium::water:
            return Stance::swim;
        case Medium::rail:
            return Stance::rail;
        case Medium::ground:
            break;
    }
    if (player.crouched) {
        return Stance::crouch;
    }
    return player.velocity == Vec3{} ? Stance::idle : Stance::run;
}

}  // namespace breakwater
