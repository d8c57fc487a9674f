#include "server/core/neighbourhood.h"

#include <cassert>
#include <utility>

namespace breakwater {
namespace {

/// In m. Two runners take over half a second to meet from here, so each client simulates the other before they
/// touch.
constexpr float neighbour_reach = 24;

/// A neighbour counts as this much nearer (squared), so that the set does not flicker.
constexpr float neighbour_loyalty = 0.56F;

/// The client's interest is a fifth of a second old at most, so the nearest now are among its first few.
constexpr std::size_t most_neighbour_candidates = 16;

/// Between states a client steps a neighbour by their inputs, which is exact unless a stranger touches them.
constexpr Tick state_interval = 3;

/// A client that has all the neighbours that it may have looks for nearer ones only this often.
constexpr Tick search_interval = 4;

/// This many of the ball's contenders are taken before the nearest players.
constexpr int sure_contenders = 3;

/// Adds the first `count` of `players` to `chosen`, each once, while there is room. The client's own does not
/// count.
void add_first(std::span<const EntityId> players, int count, EntityId own, NeighbourIds& chosen) {
    for (const EntityId id : players) {
        const auto spare = std::ranges::find(chosen, no_entity);
        if (id != own && count > 0 && spare != chosen.end() && !is_among(chosen, id)) {
            *spare = id;
        }
        count -= id != own ? 1 : 0;
    }
}

}  // namespace

void Neighbourhood::choose(const State& state, const PlayerState& self, const Interest& interest,
                           std::span<const EntityId> contenders, int most) {
    assert(most >= 0 && most <= max_neighbours);
    std::array<std::pair<float, EntityId>, most_neighbour_candidates + max_neighbours> candidates;
    std::size_t count = 0;
    float rank_to_beat = neighbour_reach * neighbour_reach;
    const auto consider = [&](EntityId id, float weight) {
        const PlayerState* other = find_by_id(state.players, id);
        const float rank = other != nullptr ? length_squared(other->position - self.position) * weight : INFINITY;
        if (rank < rank_to_beat) {
            candidates[count++] = {rank, id};
        }
    };
    for (const EntityId id : std::span(ids_).first(count_)) {
        consider(id, neighbour_loyalty);
    }
    const bool keeps_all = count == count_ && std::cmp_equal(count, most);
    if (keeps_all && contenders.empty() && state.tick < next_search_) {
        return;
    }
    next_search_ = state.tick + search_interval;
    if (keeps_all && count > 0) {
        rank_to_beat = std::ranges::max(std::span(candidates.data(), count)).first;
    }
    std::size_t looked_at = 0;
    for (const Interest::Entry& entry : interest.entries()) {
        if (most == 0 || looked_at == most_neighbour_candidates) {
            break;
        }
        if (kind_of(entry.id) == EntityKind::player && !is_among(ids_, entry.id)) {
            consider(entry.id, 1);
            ++looked_at;
        }
    }
    const std::span all(candidates.data(), count);
    const auto nearest = all.first(std::min<std::size_t>(count, most));
    std::ranges::partial_sort(all, all.begin() + std::ssize(nearest));

    NeighbourIds chosen = no_neighbours;
    add_first(contenders, std::min(most, sure_contenders), self.id, chosen);
    for (const auto& [rank, id] : nearest) {
        add_first({&id, 1}, 1, self.id, chosen);
    }
    add_first(contenders, most, self.id, chosen);
    keep_only(chosen);
}

void Neighbourhood::keep_only(NeighbourIds chosen) {
    std::ranges::sort(chosen);
    const auto before = neighbours_;
    std::ranges::transform(chosen, neighbours_.begin(), [&](EntityId id) {
        const auto kept = std::ranges::find(before, id, &Neighbour::id);
        return kept != before.end() ? *kept : Neighbour{id};
    });
    ids_ = chosen;
    count_ = ids_.size() - std::ranges::count(ids_, no_entity);
}

void Neighbourhood::describe(Tick tick, EntityId viewer, const RecentTicks& acknowledged, Relay& relay,
                             Snapshot& snapshot) {
    NeighbourIds fitting = ids_;
    for (std::size_t place = 0; place < count_; ++place) {
        Neighbour& neighbour = neighbours_[place];
        const std::uint8_t age = neighbour.states_sent.baseline_age(acknowledged, tick);
        const ReportForm form{age, needs_view_delays(neighbour.id, viewer, relay.inputs_of(neighbour.id)),
                              (neighbour.view_delays_sent.ages_at(tick) >> age & 1U) != 0};
        if (!append(neighbour, tick, form, relay, snapshot)) {
            fitting[place] = no_entity;
        }
    }
    if (snapshot.neighbours.size() < count_) {
        keep_only(fitting);
    }
}

/// An input's view delay changes on every tick, so it costs bytes. It matters only to a blow on someone whom this
/// client simulates, and whom the input's owner draws in the past.
bool Neighbourhood::needs_view_delays(EntityId owner, EntityId viewer, std::span<const Input> inputs) const {
    return std::ranges::any_of(inputs, [&](const Input& input) {
        const auto is_in_the_past = [&](EntityId id) { return id != owner && !is_among(input.neighbours, id); };
        return is_in_the_past(viewer) || std::ranges::any_of(std::span(ids_).first(count_), is_in_the_past);
    });
}

bool Neighbourhood::append(Neighbour& neighbour, Tick tick, ReportForm form, Relay& relay, Snapshot& snapshot) {
    // The rest of the datagram is for the doors, the effects and everyone else.
    constexpr std::size_t room_to_leave = 120;
    const auto add_if_it_fits = [&snapshot](Bytes bytes) {
        std::vector<std::uint8_t>& changes = snapshot.neighbour_changes;
        const bool fits = snapshot.size_bound() + bytes.size() + room_to_leave <= max_state_message_bytes;
        changes.insert(changes.end(), bytes.begin(), fits ? bytes.end() : bytes.begin());
        return fits;
    };
    snapshot.neighbours.push_back(
        {neighbour.id, form.baseline_age, static_cast<std::uint8_t>(relay.inputs_of(neighbour.id).size())});
    if (!add_if_it_fits(relay.input_changes(neighbour.id, form))) {
        snapshot.neighbours.pop_back();
        return false;
    }
    if (form.has_view_delays) {
        neighbour.view_delays_sent.add(tick);
    }
    // Neighbours take turns, by their ids. A state is due unless one has gone since this one's last turn.
    const std::uint32_t since_turn = (2U << (tick + neighbour.id) % state_interval) - 1;
    const bool is_due =
        (neighbour.states_sent.ages_at(tick) & since_turn) == 0 || relay.commanded_at(neighbour.id) == tick;
    if (is_due && add_if_it_fits(relay.state_changes(neighbour.id, form.baseline_age))) {
        snapshot.neighbours.back().has_state = true;
        neighbour.states_sent.add(tick);
    }
    return true;
}

}  // namespace breakwater
