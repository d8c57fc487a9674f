#include "server/core/neighbourhood.h"

#include <cassert>

namespace breakwater {
namespace {

/// In m. Two runners take over half a second to meet from here, so each is settled in the other's present by then.
constexpr float neighbour_reach = 24;

/// A neighbour counts as this much nearer (squared), so that the set does not flicker.
constexpr float neighbour_loyalty = 0.56F;

/// The client's interest is a fifth of a second old at most, so the nearest now are among its first few.
constexpr std::size_t most_neighbour_candidates = 16;

/// Between states a client steps a neighbour by their inputs, which is exact unless a stranger touches them.
constexpr Tick state_interval = 3;

/// Enough for a round trip of 1.5 s.
constexpr std::size_t most_states_in_flight = 32;

/// So many of the ball's contenders are taken before the nearest players.
constexpr int sure_contenders = 3;

/// One client's neighbours as they are chosen, each once, until there is no more room.
class Shortlist {
public:
    explicit Shortlist(EntityId own) : own_(own) {}

    void add(EntityId id) {
        if (count_ < ids_.size() && !is_among(ids_, id)) {
            ids_[count_++] = id;
        }
    }

    /// The client's own player does not count.
    void add_first(std::span<const EntityId> players, int count) {
        for (const EntityId id : players) {
            if (id != own_ && count > 0) {
                add(id);
                --count;
            }
        }
    }

    [[nodiscard]] std::span<const EntityId> ids() const { return {ids_.data(), count_}; }

private:
    EntityId own_;
    NeighbourIds ids_ = no_neighbours;
    std::size_t count_ = 0;
};

}  // namespace

void Neighbourhood::choose(const State& state, const PlayerState& self, const Interest& interest,
                           std::span<const EntityId> contenders, int most) {
    assert(most >= 0 && most <= max_neighbours);
    std::array<std::pair<float, EntityId>, most_neighbour_candidates + max_neighbours> candidates;
    std::size_t count = 0;
    const auto consider = [&](EntityId id, float weight) {
        const PlayerState* other = find_by_id(state.players, id);
        const float rank = other != nullptr ? length_squared(other->position - self.position) * weight : INFINITY;
        if (rank < neighbour_reach * neighbour_reach) {
            candidates[count++] = {rank, id};
        }
    };
    for (const Neighbour& neighbour : neighbours_) {
        consider(neighbour.id, neighbour_loyalty);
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

    Shortlist chosen(self.id);
    chosen.add_first(contenders, std::min(most, sure_contenders));
    for (const auto& [rank, id] : nearest) {
        chosen.add(id);
    }
    chosen.add_first(contenders, most);
    keep_only(chosen.ids());
}

void Neighbourhood::keep_only(std::span<const EntityId> chosen) {
    std::erase_if(neighbours_, [&](const Neighbour& one) { return std::ranges::count(chosen, one.id) == 0; });
    for (const EntityId id : chosen) {
        if (!is_among(ids_, id)) {
            neighbours_.insert(std::ranges::lower_bound(neighbours_, id, {}, &Neighbour::id), {.id = id});
        }
    }
    list_ids();
}

void Neighbourhood::acknowledge(Tick tick) {
    for (Neighbour& neighbour : neighbours_) {
        std::vector<NeighbourBaseline>& sent = neighbour.in_flight;
        const auto later = std::ranges::upper_bound(sent, tick, {}, &NeighbourBaseline::tick);
        if (later != sent.begin() && std::prev(later)->tick == tick) {
            neighbour.acknowledged = *std::prev(later);
        }
        sent.erase(sent.begin(), later);
    }
}

void Neighbourhood::describe(const State& state, EntityId viewer, const RelaySource& source, Snapshot& snapshot) {
    thread_local NeighbourReport report;
    for (auto neighbour = neighbours_.begin(); neighbour != neighbours_.end();) {
        report.inputs.clear();
        source.list_inputs(neighbour->id, report.inputs);
        assert(report.inputs.size() >= used_inputs_relayed && report.inputs.size() <= max_relayed_inputs);
        drop_needless_view_delays(neighbour->id, viewer, report.inputs);
        report.state.reset();
        if (state.tick >= neighbour->state_due_at || source.commanded[neighbour->id]) {
            report.state = *find_by_id(state.players, neighbour->id);
        }
        bool fits = append(*neighbour, report, state.tick, snapshot);
        if (!fits && report.state) {
            report.state.reset();
            fits = append(*neighbour, report, state.tick, snapshot);
        }
        neighbour = fits ? std::next(neighbour) : neighbours_.erase(neighbour);
    }
    list_ids();
}

/// An input's view delay changes on every tick, and matters only to a blow on someone who is drawn in the past.
void Neighbourhood::drop_needless_view_delays(EntityId owner, EntityId viewer, std::span<Input> inputs) const {
    for (Input& input : inputs) {
        const auto is_present = [&](EntityId id) {
            return id == no_entity || id == owner || is_among(input.neighbours, id);
        };
        if (is_present(viewer) && std::ranges::all_of(ids_, is_present)) {
            input.view_delay = 0;
        }
    }
}

bool Neighbourhood::append(Neighbour& neighbour, const NeighbourReport& report, Tick tick, Snapshot& snapshot) {
    if (neighbour.acknowledged && tick - neighbour.acknowledged->tick > UINT8_MAX) {
        neighbour.acknowledged.reset();
    }
    static const NeighbourBaseline zeros;
    const NeighbourBaseline& baseline = neighbour.acknowledged ? *neighbour.acknowledged : zeros;
    const std::size_t size_before = snapshot.neighbour_changes.size();
    append_changes(report, baseline, snapshot.neighbour_changes);
    snapshot.neighbours.push_back({neighbour.id,
                                   static_cast<std::uint8_t>(neighbour.acknowledged ? tick - baseline.tick : 0),
                                   static_cast<std::uint8_t>(report.inputs.size()), report.state.has_value()});
    // The rest of the datagram is for the doors, the effects and everyone else.
    constexpr std::size_t room_to_leave = 120;
    if (snapshot.size_bound() + room_to_leave > max_state_message_bytes) {
        snapshot.neighbours.pop_back();
        snapshot.neighbour_changes.resize(size_before);
        return false;
    }
    if (report.state) {
        // Neighbours take turns, by their ids.
        neighbour.state_due_at = tick + state_interval - (tick + neighbour.id) % state_interval;
        if (neighbour.in_flight.size() < most_states_in_flight) {
            neighbour.in_flight.push_back(report.baseline(tick));
        }
    }
    return true;
}

void Neighbourhood::list_ids() {
    ids_ = no_neighbours;
    std::ranges::transform(neighbours_, ids_.begin(), &Neighbour::id);
}

}  // namespace breakwater
