#include "server/core/interest.h"

#include <bit>

#include "shared/net/snapshot.h"

namespace breakwater {
namespace {

/// A runner takes longer than a round trip to cover this, so a crate is predicted before it is touched.
constexpr float naming_reach = 14;
constexpr std::size_t most_naming_candidates = 12;

/// A named crate counts as this much nearer (squared), so that the set does not flicker.
constexpr float naming_loyalty = 0.7F;

/// A squared distance above an id. Positive floats order as their bits do, so these sort as plain integers.
using Ranked = std::uint64_t;

Ranked ranked(float distance_squared, EntityId id) {
    return Ranked{std::bit_cast<std::uint32_t>(distance_squared)} << 32U | id;
}

float distance_squared_of(Ranked entry) {
    return std::bit_cast<float>(static_cast<std::uint32_t>(entry >> 32U));
}

/// Appends the `most` nearest bodies within `horizon`, and moves the horizon to suit the next search.
void add_nearest(std::span<const EntityFeed::Body> bodies, Vec3 position, std::size_t most, float& horizon,
                 std::vector<Ranked>& nearest) {
    const std::size_t first = nearest.size();
    for (const EntityFeed::Body& body : bodies) {
        if (const float distance_squared = length_squared(body.position - position); distance_squared <= horizon) {
            nearest.push_back(ranked(distance_squared, body.id));
        }
    }
    const std::size_t found = nearest.size() - first;
    if (found > most) {
        const auto farthest = nearest.end() - static_cast<std::ptrdiff_t>(found - most);
        std::nth_element(nearest.end() - static_cast<std::ptrdiff_t>(found), farthest, nearest.end());
        horizon = distance_squared_of(*farthest) * 1.5F + 16;
        nearest.erase(farthest, nearest.end());
    } else if (found < bodies.size()) {
        nearest.resize(first);
        horizon = INFINITY;
        add_nearest(bodies, position, most, horizon, nearest);
    }
}

}  // namespace

void Interest::refresh(const EntityFeed& feed, EntityId viewer, Vec3 position) {
    const auto bodies = feed.bodies();
    const auto first_crate = std::ranges::lower_bound(bodies, first_map_crate_id, {}, &EntityFeed::Body::id);
    thread_local std::vector<Ranked> nearest;
    nearest.clear();
    add_nearest({bodies.begin(), first_crate}, position, most_followed_players, player_horizon_, nearest);
    add_nearest({first_crate, bodies.end()}, position, most_followed_crates, crate_horizon_, nearest);
    std::ranges::sort(nearest);

    leaves_some_out_ = nearest.size() < bodies.size();
    entries_.clear();
    close_crates_.clear();
    std::uint16_t tier = 0;
    for (const Ranked entry : nearest) {
        const auto id = static_cast<EntityId>(entry);
        const float distance_squared = distance_squared_of(entry);
        while (distance_squared > tiers[tier].reach * tiers[tier].reach) {
            ++tier;
        }
        if (id != viewer) {
            entries_.push_back({id, viewer == no_entity ? std::uint16_t{1} : tier});
        }
        if (kind_of(id) == EntityKind::crate && tier <= 1 && close_crates_.size() < most_naming_candidates) {
            close_crates_.push_back(id);
        }
    }
}

void Interest::name_crates(const State& state, Vec3 position) {
    std::array<Ranked, most_naming_candidates> candidates{};
    std::size_t count = 0;
    for (const EntityId id : close_crates_) {
        if (const CrateState* crate = find_by_id(state.crates, id)) {
            const float weight = find_by_id(named_crates_, id) != nullptr ? naming_loyalty : 1;
            if (const float distance_squared = length_squared(crate->position - position) * weight;
                distance_squared < naming_reach * naming_reach) {
                candidates[count++] = ranked(distance_squared, id);
            }
        }
    }
    const std::span<Ranked> in_reach(candidates.data(), count);
    std::ranges::sort(in_reach);
    named_crates_.clear();
    for (const Ranked entry : in_reach.first(std::min(count, max_predicted_crates))) {
        named_crates_.push_back(*find_by_id(state.crates, static_cast<EntityId>(entry)));
    }
    std::ranges::sort(named_crates_, {}, &CrateState::id);
}

}  // namespace breakwater
