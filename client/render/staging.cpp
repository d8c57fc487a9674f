#include "client/render/staging.h"

#include <algorithm>
#include <cmath>

#include "shared/net/match_status.h"

namespace breakwater {
namespace {

static_assert(suit_colours.size() == colour_count && team_colours.size() == team_count);

std::vector<EntityId> winners_of(const MatchStatus& status) {
    std::vector<EntityId> winners;
    if (status.phase != MatchPhase::results) {
        return winners;
    }
    if (status.winner != no_entity) {
        winners.push_back(status.winner);
    }
    for (const SeatStatus& seat : status.players) {
        if (status.winning_team != 0 && seat.team == status.winning_team && seat.id != status.winner) {
            winners.push_back(seat.id);
        }
    }
    return winners;
}

bool shows_last_knockout(const MatchStatus& status, const WorldView& world) {
    return world.rules && std::ranges::any_of(status.highlights, [&](const Highlight& highlight) {
               const bool is_defeat =
                   highlight.kind == Highlight::Kind::knockout || highlight.kind == Highlight::Kind::ring_out;
               const auto age = static_cast<double>(world.tick) - static_cast<double>(highlight.tick);
               return is_defeat && highlight.tick >= status.phase_began &&
                      age < knockout_moment * world.rules->tuning.tick_rate;
           });
}

/// The ghost's body `elapsed` seconds into its run. Empty once the run is over.
std::optional<Entity> ghost_after(const RaceGhost& ghost, Seconds elapsed) {
    constexpr float teleport_speed = 120;  // m/s.
    const double place = elapsed * RaceGhost::points_per_second;
    if (place < 0 || place + 1 >= static_cast<double>(ghost.path.size())) {
        return std::nullopt;
    }
    const auto index = static_cast<std::size_t>(place);
    const RaceGhost::TrailPoint& from = ghost.path[index];
    const RaceGhost::TrailPoint& to = ghost.path[index + 1];
    const auto share = static_cast<float>(place - std::floor(place));
    const Vec3 velocity = (to.feet - from.feet) * RaceGhost::points_per_second;
    const float yaw = from.yaw + std::remainder(to.yaw - from.yaw, 360.0F) * share;
    if (length(velocity) > teleport_speed) {
        return Entity{.position = from.feet, .yaw = angle_from_degrees(from.yaw)};
    }
    return Entity{
        .position = lerp(from.feet, to.feet, share), .velocity = velocity, .yaw = angle_from_degrees(yaw)};
}

}  // namespace

Staging stage_match(const MatchStatus& status, const WorldView& world, EntityId viewer, const RaceGhost* ghost) {
    Staging staging;
    if (!shows_last_knockout(status, world)) {
        staging.winners = winners_of(status);
    }
    for (const SeatStatus& seat : status.players) {
        staging.kits.push_back({seat.id, worn_colour(seat.id, seat.colour, seat.team)});
    }
    const SeatStatus* seat = status.player(viewer);
    if (seat == nullptr || !seat->run) {
        return staging;
    }
    staging.next_gate = seat->run->next_gate;
    if (const MatchClock& clock = seat->run->clock;
        ghost != nullptr && world.rules && clock.kind == MatchClock::Kind::counts_up) {
        const double ticks = static_cast<double>(world.tick) - static_cast<double>(clock.tick) + world.fraction;
        staging.race_ghost = ghost_after(*ghost, ticks / world.rules->tuning.tick_rate);
    }
    return staging;
}

}  // namespace breakwater
