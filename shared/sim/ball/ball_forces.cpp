#include "shared/sim/ball/ball_forces.h"

#include "shared/sim/water/water.h"
#include "shared/world/level.h"

namespace breakwater {
namespace {

/// A ball that is further than this above the surface has left the water, in m.
constexpr float highest_bob = 0.5F;

constexpr float steepest_swell = 1;

/// The share of a sphere's volume that is under water, for a share of its height.
float submerged_volume(float height) {
    return height * height * (3 - 2 * height);
}

/// The slope alone cancels out: a floating body gains on a wave's back what it lost on its face. So the wave's flow
/// of energy, -rise x slope, pushes too. That points the wave's way on both sides of the crest.
Vec3 push_of_waves(const Swell& swell, float gravity, float wave_push) {
    return swell.slope * -(gravity + swell.rise * wave_push);
}

/// The water that a slam or a dive drives out throws a floating ball up and away, long before its wave arrives.
Vec3 shock_of(const StepContext& context, const Splash& splash, Vec3 centre) {
    constexpr float reach_in_radii = 3;
    constexpr float full_radius = 2.5F;  // In m. A smaller splash has less water behind it.
    constexpr float deepest_reach = 3;
    constexpr float outward_share = 0.45F;
    const Surface& surface = context.water.surfaces()[splash.surface];
    const float radius = static_cast<float>(splash.radius) / splash_radius_steps * surface.cell;
    const Vec3 cells = Vec3{static_cast<float>(splash.x), static_cast<float>(splash.y), 0} / splash_position_steps;
    const Vec3 away = centre - (surface.origin + cells * surface.cell);
    const float distance = length(horizontal(away));
    if (splash.velocity >= 0 || distance >= radius * reach_in_radii || std::abs(away.z) > deepest_reach) {
        return {};
    }
    const float speed = static_cast<float>(-splash.velocity * water_steps_per_second) / height_steps;
    const float share = (1 - distance / (radius * reach_in_radii)) * std::min(radius / full_radius, 1.0F);
    return (Vec3{0, 0, 1} + normalized(horizontal(away)) * outward_share) *
           (speed * share * context.tuning.ball.shock);
}

/// Only the strongest of this tick's splashes counts, so their order does not matter.
Vec3 shock_of_splashes(const StepContext& context, Vec3 centre) {
    Vec3 strongest;
    for (const Splash& splash : context.output.splashes) {
        const Vec3 shock = shock_of(context, splash, centre);
        strongest = shock.z > strongest.z ? shock : strongest;
    }
    return strongest;
}

}  // namespace

std::optional<Swell> swell_under(const StepContext& context, const BallState& ball) {
    const float radius = ball.diameter / 2;
    const auto water_at = [&](Vec3 offset, float reach) {
        return context.water.immersion(ball.position + offset - Vec3{0, 0, radius + reach}, ball.diameter + reach,
                                       context.state.tick);
    };
    const std::optional<Immersion> water = water_at({}, highest_bob);
    if (!water) {
        return std::nullopt;
    }
    const auto level_at = [&](Vec3 offset) { return water_at(offset, ball.diameter).value_or(*water).level; };
    const auto slope_along = [&](Vec3 offset) {
        return std::clamp((level_at(offset) - level_at(-offset)) / ball.diameter, -steepest_swell, steepest_swell);
    };
    return Swell{.depth = water->level - (ball.position.z - radius),
                 .rise = water->rise / context.dt,
                 .slope = {slope_along({radius, 0, 0}), slope_along({0, radius, 0}), 0}};
}

/// Drag is integrated implicitly, so no setting or tick rate makes the ball unstable.
Vec3 free_velocity(const StepContext& context, const BallState& ball, const std::optional<Swell>& swell) {
    constexpr float drag_per_speed = 0.05F;  // In 1/m, at the depth at which it floats.
    const BallTuning& tuning = context.tuning.ball;
    const float dt = context.dt;
    const float gravity = context.tuning.move.gravity * tuning.gravity_share;
    Vec3 velocity = ball.velocity - Vec3{0, 0, gravity * dt};
    if (!swell || swell->depth <= 0) {
        return velocity / (1 + tuning.air_drag * dt);
    }

    // The mass of the water that it displaces, as a share of its own. That is 1 when it floats at rest.
    const float displaced = submerged_volume(std::min(swell->depth / ball.diameter, 1.0F)) / tuning.density;
    const float wetness = std::min(displaced, 1.0F);
    // Waves are felt less and less from one diameter down to two.
    const float exposure = std::clamp(2 - swell->depth / ball.diameter, 0.0F, 1.0F);
    velocity.z += gravity * displaced * dt;
    velocity += push_of_waves(*swell, gravity, tuning.wave_push) * (wetness * exposure * dt);

    const Box box = Box{ball.position, ball.position}.grown(ball.diameter / 2);
    const Vec3 flow = current_at(context.level, box) + Vec3{0, 0, swell->rise * exposure};
    const Vec3 through = velocity - flow;
    const float fast_drag = drag_per_speed * displaced * length(through);
    return flow + shock_of_splashes(context, ball.position) +
           horizontal(through) / (1 + (tuning.drift_drag * wetness + fast_drag) * dt) +
           Vec3{0, 0, through.z / (1 + (tuning.bob_drag * wetness + fast_drag) * dt)};
}

}  // namespace breakwater
