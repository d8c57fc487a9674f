#include "server/core/contenders.h"

#include <algorithm>

#include "shared/sim/neighbours.h"

namespace breakwater {
namespace {

/// How far ahead to look, in s: longer than a slow link's round trip and a move's startup together.
constexpr float contest_horizon = 0.5F;

/// In m. Nobody who stays further off than this can strike the ball, even with a lunge or a slam's splash.
constexpr float contest_reach = 12;

/// Each place in the last tick's order is worth this much, in m, so that the order does not flicker.
constexpr float contender_loyalty = 0.25F;

/// How near a body comes to the ball within the horizon, if both keep their velocities.
float closest_approach(const BallState& ball, Vec3 position, Vec3 velocity) {
    const Vec3 offset = position - ball.position;
    const Vec3 drift = velocity - ball.velocity;
    const float seconds =
        drift == Vec3{} ? 0 : std::clamp(-dot(offset, drift) / length_squared(drift), 0.0F, contest_horizon);
    return length(offset + drift * seconds);
}

float gap_to_ball(const BallState& ball, const PlayerState& player) {
    constexpr Vec3 to_chest{0, 0, 1.25F};
    const float own = closest_approach(ball, player.position + to_chest, player.velocity);
    const Projectile& thrown = player.fighter.projectile;
    return thrown.ticks_left > 0 ? std::min(own, closest_approach(ball, thrown.position, thrown.velocity)) : own;
}

}  // namespace

void Contenders::update(const State& state) {
    ranked_.clear();
    for (const PlayerState& player : state.ball ? std::span(state.players) : std::span<const PlayerState>()) {
        const auto places_held = static_cast<float>(ids_.end() - std::ranges::find(ids_, player.id));
        if (const float rank = gap_to_ball(*state.ball, player) - places_held * contender_loyalty;
            rank < contest_reach) {
            ranked_.emplace_back(rank, player.id);
        }
    }
    // One more than a client can take, as one of them may be its own player.
    const auto kept = std::span(ranked_).first(std::min<std::size_t>(ranked_.size(), max_neighbours + 1));
    std::ranges::partial_sort(ranked_, ranked_.begin() + std::ssize(kept));
    ids_.clear();
    for (const auto& [rank, id] : kept) {
        ids_.push_back(id);
    }
}

}  // namespace breakwater
