#include "tests/netcode/core/drawing_error.h"

#include <map>

namespace breakwater::lab {
namespace {

using Truth = std::map<Tick, std::vector<Entity>>;

struct TruePlace {
    float distance = 0;
    EntityId id = no_entity;
    Vec3 position;
};

/// The other players at a tick and its fraction, the nearest first. Those in mid-teleport are left out.
std::vector<TruePlace> true_sightings(const Truth& truth, double tick, const WorldView& view) {
    const auto whole = static_cast<Tick>(tick);
    std::vector<TruePlace> sightings;
    for (const Entity& before : truth.at(whole)) {
        const Entity* after = find_by_id(truth.at(whole + 1), before.id);
        if (kind_of(before.id) == EntityKind::player && before.id != view.self && after != nullptr &&
            after->warp_count == before.warp_count) {
            const Vec3 position =
                lerp(before.position, after->position, static_cast<float>(tick - static_cast<double>(whole)));
            sightings.push_back({length(position - view.eye), before.id, position});
        }
    }
    std::ranges::sort(sightings, {}, &TruePlace::distance);
    return sightings;
}

double p99_of(std::vector<float>& values) {
    const auto p99 = values.begin() + std::ssize(values) * 99 / 100;
    std::nth_element(values.begin(), p99, values.end());
    return values.empty() ? INFINITY : *p99;
}

}  // namespace

DrawingError measure_drawing_error(VirtualMatch& match, const std::vector<int>& viewers, std::size_t nearest,
                                   Seconds seconds) {
    DrawingError error;
    Truth truth;
    std::vector<float> tolerance_shares;
    std::vector<float> distance_shares;
    WorldView view;
    match.run_for(seconds, [&] {
        const State& state = match.server().simulation().state();
        list_entities(state, truth[state.tick]);
        for (const int viewer : viewers) {
            Client& client = match.client(viewer);
            const double tick = client.drawn_tick(match.client_time(viewer));
            if (!truth.contains(static_cast<Tick>(tick))) {
                continue;
            }
            client.view(match.client_time(viewer), view);
            error.most_ticks_behind = std::max(error.most_ticks_behind, client.stats().interpolation_ticks);
            std::size_t rank = 0;
            for (const TruePlace& sighting : true_sightings(truth, tick, view)) {
                const Entity* drawn = find_by_id(view.entities, sighting.id);
                if (drawn == nullptr) {
                    ++error.undrawn;
                    continue;
                }
                const float metres = length(drawn->position - sighting.position);
                distance_shares.push_back(metres / sighting.distance);
                if (rank++ < nearest) {
                    tolerance_shares.push_back(metres / std::max(0.05F, sighting.distance * 0.005F));
                    error.worst_metres = std::max(error.worst_metres, metres);
                }
            }
        }
    });
    error.p99_share_of_tolerance = p99_of(tolerance_shares);
    error.p99_share_of_distance = p99_of(distance_shares);
    return error;
}

}  // namespace breakwater::lab
