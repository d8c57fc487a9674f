#include "shared/sim/movement/support.h"
#include "shared/sim/water/water.h"
#include "shared/world/level.h"

namespace breakwater {
namespace {

/// How far above the surface a solid must lift the swim point to end the swim, in m.
constexpr float lifted_out = 0.01F;

/// Turns a share per 1/60 s into one per tick: 1 - (1 - share)^(60 / tick_rate). libm's pow differs between
/// machines, so each binary digit of the exponent multiplies in one more square root.
float blend_per_tick(float share, int tick_rate) {
    constexpr int blend_rate = 60;
    constexpr int digits = 16;
    float root = 1 - share;
    float kept = 1;
    for (int whole = 0; whole < blend_rate / tick_rate; ++whole) {
        kept *= root;
    }
    for (int digit = 0, left = blend_rate % tick_rate; digit < digits && left != 0; ++digit, left %= tick_rate) {
        root = std::sqrt(root);
        left *= 2;
        kept *= left >= tick_rate ? root : 1;
    }
    return 1 - kept;
}

float swim_point(const Tuning& tuning, const PlayerState& player) {
    return player.position.z + tuning.swim.level;
}

/// The water that the swim point is in or, between two waves, just above.
std::optional<Immersion> water_around(const StepContext& context, const PlayerState& player) {
    const std::optional<Immersion> water =
        context.water.immersion(player.position, context.tuning.swim.level, context.state.tick);
    return water && swim_point(context.tuning, player) >= water->bottom ? water : std::nullopt;
}

Vec3 wanted_velocity(const PlayerMove& move) {
    const SwimTuning& figures = move.tuning.swim;
    const Intent& intent = move.intent;
    Vec3 wanted = intent.wish * figures.speed;
    if (intent.jump || intent.crouch) {
        wanted.z = intent.jump ? figures.up_speed : -figures.down_speed;
    } else if (figures.steer_by_pitch) {
        const auto pitch = static_cast<Angle>(move.player.pitch);
        const float climb = intent.forward * sine(pitch);
        wanted -= heading(move.player.yaw) * (intent.forward * (1 - cosine(pitch)) * figures.speed);
        wanted.z = climb * figures.speed + (1 - std::abs(climb)) * figures.float_speed;
    } else {
        wanted.z = figures.float_speed;
    }
    return wanted;
}

void blend_velocity(const PlayerMove& move) {
    const Tuning& tuning = move.tuning;
    Vec3& velocity = move.player.velocity;
    const Vec3 current = current_at(move.context.level, box_of(tuning, move.player));
    const Vec3 change = wanted_velocity(move) + current - velocity;
    velocity += horizontal(change) * blend_per_tick(tuning.swim.horizontal_blend, tuning.tick_rate);
    velocity.z += change.z * blend_per_tick(tuning.swim.vertical_blend, tuning.tick_rate);

    // A blend never reaches zero, so a slow drift is stopped. Others can predict a swimmer exactly only at rest.
    constexpr float slowest_drift = 0.005F;
    if (move.intent.wish == Vec3{} && horizontal(current) == Vec3{} &&
        length(horizontal(velocity)) < slowest_drift) {
        velocity = {0, 0, velocity.z};
    }
}

/// Carries a swimmer near the surface by its rise, and down into a trough that they have swum out over.
void ride_surface(const PlayerMove& move, const Immersion& water) {
    const float depth = water.level - swim_point(move.tuning, move.player);
    const float carried = depth - water.rise < move.tuning.swim.jump_reach ? water.rise : 0;
    move.shift({0, 0, std::min(carried, depth)});
}

/// Under a low roof a leap would only drop the swimmer back, over and over. It is worth making if it can lift the
/// feet to the surface, or on to a bank ahead.
bool has_room_to_leap(const PlayerMove& move, float surface) {
    constexpr float bank_reach = 1;
    const Body body = body_of(move.tuning, move.player);
    const Vec3 leap{0, 0, surface - body.position.z};
    const Contact roof = move.solids.sweep(body.box(), leap);
    if (!roof.hit()) {
        return true;
    }
    Body raised{body.position + leap * roof.fraction, {}, body.size};
    const Vec3 ahead = normalized(move.intent.wish) * bank_reach;
    raised.position += ahead * move.solids.sweep(raised.box(), ahead).fraction;
    const float above_a_step = leap.z * roof.fraction - move.tuning.move.step_height;
    return above_a_step > 0 && find_floor(move.solids, raised, above_a_step);
}

SwimStyle swim_style(const PlayerMove& move, bool at_surface) {
    if (at_surface && length(horizontal(move.player.velocity)) < move.tuning.swim.tread_speed) {
        return SwimStyle::tread_water;
    }
    if (move.intent.jump) {
        return SwimStyle::swim_up;
    }
    return move.intent.crouch ? SwimStyle::swim_down : SwimStyle::swim;
}

}  // namespace

bool is_deep_enough_to_swim(const StepContext& context, const PlayerState& player) {
    const std::optional<Immersion> water = water_around(context, player);
    return water && water->covers(swim_point(context.tuning, player));
}

void swim(const PlayerMove& move) {
    const Tuning& tuning = move.tuning;
    PlayerState& player = move.player;
    const std::optional<Immersion> water = water_around(move.context, player);
    if (!water) {
        player.medium = Medium::air;
        move_on_foot(move);
        return;
    }
    blend_velocity(move);
    ride_surface(move, *water);
    const auto depth = [&] { return water->level - swim_point(tuning, player); };
    player.velocity.z = std::min(player.velocity.z, std::max(depth(), 0.0F) / move.context.dt);
    move.slide({.step_height = tuning.move.step_height});

    const bool at_surface = player.velocity.z >= 0 && depth() < tuning.swim.jump_reach;
    player.swim_style = swim_style(move, at_surface);
    if (move.intent.jump && at_surface && has_room_to_leap(move, water->level)) {
        player.medium = Medium::air;
        player.velocity += move.intent.wish * tuning.swim.jump_boost;
        player.velocity.z = tuning.swim.jump_speed;
        move.context.emit(player, EventKind::jump);
    } else if (depth() < -lifted_out) {
        player.medium = Medium::air;
        try_land(move);
    }
}

}  // namespace breakwater
