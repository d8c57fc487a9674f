#include "server/core/interest.h"

#include <bit>
#include <numeric>

namespace breakwater {
namespace {

/// A runner takes longer than a round trip to cover this, so a crate is predicted before it is touched.
constexpr float naming_reach = 14;

/// A crate this near to a named one, in m, could push it within a round trip. So it is named too, if there is room.
constexpr float companion_reach = 4;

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

/// Writes the bodies within `horizon` from `out` on, and returns the end. There must be room for all of them.
Ranked* gather(std::span<const EntityFeed::Whereabouts> bodies, Vec3 position, float horizon, Ranked* out) {
    for (const EntityFeed::Whereabouts& body : bodies) {
        const float distance_squared = length_squared(body.position - position);
        *out = ranked(distance_squared, body.id);
        out += distance_squared <= horizon ? 1 : 0;
    }
    return out;
}

/// Gathers more than `most` bodies, or all that there are.
Ranked* gather_enough(std::span<const EntityFeed::Whereabouts> bodies, Vec3 position, std::size_t most,
                      float horizon, Ranked* out) {
    Ranked* const end = gather(bodies, position, horizon, out);
    const auto found = static_cast<std::size_t>(end - out);
    return found > most || found == bodies.size() ? end : gather(bodies, position, INFINITY, out);
}

/// A counting sort into rings, each about 4% wider than the last. It is several times quicker than an exact sort.
void sort_into_rings(std::span<const Ranked> bodies, std::span<Ranked> sorted) {
    constexpr std::uint32_t ring_count = 192;
    const auto ring_of = [](Ranked body) {
        // The exponent of a float, and three bits more, are its logarithm.
        const auto bits = std::bit_cast<std::uint32_t>(distance_squared_of(body) + 1);
        return std::min((bits - std::bit_cast<std::uint32_t>(1.0F)) >> 20U, ring_count - 1);
    };
    std::array<std::uint16_t, ring_count> starts{};
    for (const Ranked body : bodies) {
        ++starts[ring_of(body)];
    }
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), std::uint16_t{0});
    for (const Ranked body : bodies) {
        sorted[starts[ring_of(body)]++] = body;
    }
}

std::uint8_t tier_at(float distance_squared) {
    return static_cast<std::uint8_t>(
        std::ranges::count_if(tiers, [=](const Tier& tier) { return distance_squared > tier.reach * tier.reach; }));
}

/// Admits `left` bodies, the nearest first, and notes how far the next search for them need look.
struct Quota {
    int left = 0;
    float horizon = INFINITY;

    bool admits(float distance_squared) {
        if (left == 0) {
            horizon = distance_squared * 1.5F + 16;
        }
        return left-- > 0;
    }
};

}  // namespace

void Interest::refresh(const EntityFeed& feed, EntityId viewer, Vec3 position) {
    const auto bodies = feed.bodies();
    thread_local std::vector<Ranked> scratch;
    scratch.resize(2 * bodies.size());
    const auto first_crate = std::ranges::lower_bound(bodies, first_map_crate_id, {}, &EntityFeed::Whereabouts::id);
    Ranked* end = scratch.data();
    end = gather_enough({bodies.begin(), first_crate}, position, most_followed_players, player_horizon_, end);
    end = gather_enough({first_crate, bodies.end()}, position, most_followed_crates, crate_horizon_, end);
    const std::span<Ranked> nearest(end, end - scratch.data());
    sort_into_rings({scratch.data(), end}, nearest);

    Quota players{most_followed_players};
    Quota crates{most_followed_crates};
    entry_count_ = 0;
    has_company_ = false;
    close_crate_count_ = 0;
    for (const Ranked entry : nearest) {
        const auto id = static_cast<EntityId>(entry);
        const bool is_crate = kind_of(id) == EntityKind::crate;
        const float distance_squared = distance_squared_of(entry);
        if (!(is_crate ? crates : players).admits(distance_squared) || id == viewer) {
            continue;
        }
        const std::uint8_t tier = tier_at(distance_squared);
        entries_[entry_count_++] = {id, viewer == no_entity ? std::uint8_t{1} : tier};
        has_company_ = has_company_ || (tier <= 1 && !is_crate && viewer != no_entity);
        if (tier <= 2 && is_crate && close_crate_count_ < most_naming_candidates) {
            close_crates_[close_crate_count_++] = id;
        }
    }
    leaves_some_out_ = players.left < 0 || crates.left < 0;
    player_horizon_ = players.horizon;
    crate_horizon_ = crates.horizon;
}

void Interest::name_crates(const State& state, Vec3 position, std::vector<CrateState>& named) {
    std::array<Ranked, most_naming_candidates> candidates;
    std::size_t count = 0;
    for (const EntityId id : std::span(close_crates_).first(close_crate_count_)) {
        if (const CrateState* crate = find_by_id(state.crates, id)) {
            const float weight = std::ranges::count(named_crates_, id) > 0 ? naming_loyalty : 1;
            candidates[count++] = ranked(length_squared(crate->position - position) * weight, id);
        }
    }
    const std::span<Ranked> nearest(candidates.data(), count);
    named.clear();
    named_crates_ = {};
    if (count == 0 || distance_squared_of(std::ranges::min(nearest)) >= naming_reach * naming_reach) {
        return;
    }
    std::ranges::sort(nearest);
    for (const Ranked entry : nearest) {
        const CrateState& crate = *find_by_id(state.crates, static_cast<EntityId>(entry));
        const auto is_beside = [&](const CrateState& other) {
            return length_squared(other.position - crate.position) < companion_reach * companion_reach;
        };
        if (named.size() < max_predicted_crates &&
            (distance_squared_of(entry) < naming_reach * naming_reach || std::ranges::any_of(named, is_beside))) {
            named_crates_[named.size()] = crate.id;
            named.push_back(crate);
        }
    }
    std::ranges::sort(named, {}, &CrateState::id);
}

}  // namespace breakwater
