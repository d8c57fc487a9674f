#include "tests/netcode/core/drawing_error.h"

#include <map>

namespace breakwater::lab {
namespace {

using Truth = std::map<Tick, std::vector<Entity>>;

struct Sighting {
    float distance = 0;
    EntityId id = no_entity;
    Vec3 position;
};

/// The other players at a tick and its fraction, the nearest first. Those in mid-teleport are left out.
std::vector<Sighting> true_sightings(const Truth& truth, double tick, const WorldView& view) {
    const auto whole = static_cast<Tick>(tick);
    std::vector<Sighting> sightings;
    for (const Entity& before : truth.at(whole)) {
        const Entity* after = find_by_id(truth.at(whole + 1), before.id);
        if (kind_of(before.id) == EntityKind::player && before.id != view.self && after != nullptr &&
            after->warp_count == before.warp_count) {
            const Vec3 position =
                lerp(before.position, after->position, static_cast<float>(tick - static_cast<double>(whole)));
            sightings.push_back({length(position - view.eye), before.id, position});
        }
    }
    std::ranges::sort(sightings, {}, &Sighting::distance);
    return sightings;
}

}  // namespace

DrawingError measure_drawing_error(VirtualMatch& match, const std::vector<int>& viewers, std::size_t nearest,
                                   Seconds seconds) {
    DrawingError error;
    Truth truth;
    std::vector<float> shares;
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
            const std::vector<Sighting> sightings = true_sightings(truth, tick, view);
            for (const Sighting& sighting : std::span(sightings).first(std::min(nearest, sightings.size()))) {
                if (const Entity* drawn = find_by_id(view.entities, sighting.id)) {
                    shares.push_back(length(drawn->position - sighting.position) /
                                     std::max(0.05F, sighting.distance * 0.005F));
                } else {
                    ++error.undrawn;
                }
            }
        }
    });
    std::ranges::sort(shares);
    error.p99_share_of_tolerance = shares.empty() ? INFINITY : shares[shares.size() * 99 / 100];
    return error;
}

}  // namespace breakwater::lab
