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

/// Enough for a round trip of 1.5 s.
constexpr std::size_t most_states_in_flight = 32;

/// This many of the ball's contenders are taken before the nearest players.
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
    float rank_to_beat = neighbour_reach * neighbour_reach;
    const auto consider = [&](EntityId id, float weight) {
        const PlayerState* other = find_by_id(state.players, id);
        const float rank = other != nullptr ? length_squared(other->position - self.position) * weight : INFINITY;
        if (rank < rank_to_beat) {
            candidates[count++] = {rank, id};
        }
    };
    for (const Neighbour& neighbour : neighbours_) {
        consider(neighbour.id, neighbour_loyalty);
    }
    const bool keeps_all = count == neighbours_.size() && std::cmp_equal(count, most);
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
    // On most ticks nobody has come nearer than the neighbours.
    if (keeps_all && count == neighbours_.size() && contenders.empty()) {
        return;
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
        std::vector<SentState>& sent = neighbour.in_flight;
        const auto later = std::ranges::upper_bound(sent, tick, {}, &SentState::tick);
        if (later != sent.begin() && std::prev(later)->tick == tick) {
            neighbour.acknowledged = std::move(*std::prev(later));
        }
        sent.erase(sent.begin(), later);
    }
}

void Neighbourhood::describe(Tick tick, EntityId viewer, Relay& relay, Snapshot& snapshot) {
    for (auto neighbour = neighbours_.begin(); neighbour != neighbours_.end();) {
        const bool fits = append(*neighbour, tick, viewer, relay, snapshot);
        neighbour = fits ? std::next(neighbour) : neighbours_.erase(neighbour);
    }
    list_ids();
}

/// Zeroes the view delays that cannot matter, to save bytes. An input's view delay changes on every tick, and
/// matters only to a blow on someone who is drawn in the past.
void Neighbourhood::drop_needless_view_delays(EntityId owner, EntityId viewer, std::span<Input> inputs) const {
    const NeighbourIds* judged = nullptr;
    bool is_needless = false;
    for (Input& input : inputs) {
        const auto is_present = [&](EntityId id) {
            return id == no_entity || id == owner || is_among(input.neighbours, id);
        };
        if (judged == nullptr || *judged != input.neighbours) {
            judged = &input.neighbours;
            is_needless = is_present(viewer) && std::ranges::all_of(ids_, is_present);
        }
        input.view_delay = is_needless ? 0 : input.view_delay;
    }
}

bool Neighbourhood::append(Neighbour& neighbour, Tick tick, EntityId viewer, Relay& relay,
                           Snapshot& snapshot) const {
    // The rest of the datagram is for the doors, the effects and everyone else.
    constexpr std::size_t room_to_leave = 120;
    SentState& baseline = neighbour.acknowledged;
    if (baseline.state && tick - baseline.tick > UINT8_MAX) {
        baseline = {};
    }
    thread_local std::vector<Input> inputs;
    const std::span<const Input> relayed = relay.inputs_of(neighbour.id);
    inputs.assign(relayed.begin(), relayed.end());
    drop_needless_view_delays(neighbour.id, viewer, inputs);

    std::vector<std::uint8_t>& changes = snapshot.neighbour_changes;
    const std::size_t size_before = changes.size();
    append_input_changes(inputs, baseline.input, changes);
    snapshot.neighbours.push_back({neighbour.id,
                                   static_cast<std::uint8_t>(baseline.state ? tick - baseline.tick : 0),
                                   static_cast<std::uint8_t>(inputs.size())});
    const std::size_t size = snapshot.size_bound() + room_to_leave;
    if (size > max_state_message_bytes) {
        snapshot.neighbours.pop_back();
        changes.resize(size_before);
        return false;
    }
    if (tick < neighbour.state_due_at && !relay.is_commanded(neighbour.id)) {
        return true;
    }
    if (const Bytes state = relay.state_changes(neighbour.id, baseline.state);
        size + state.size() <= max_state_message_bytes) {
        changes.insert(changes.end(), state.begin(), state.end());
        snapshot.neighbours.back().has_state = true;
        // Neighbours take turns, by their ids.
        neighbour.state_due_at = tick + state_interval - (tick + neighbour.id) % state_interval;
        if (neighbour.in_flight.size() < most_states_in_flight) {
            neighbour.in_flight.push_back({tick, relay.state_of(neighbour.id), inputs[used_inputs_relayed - 1]});
        }
    }
    return true;
}

void Neighbourhood::list_ids() {
    ids_ = no_neighbours;
    std::ranges::transform(neighbours_, ids_.begin(), &Neighbour::id);
}

}  // namespace breakwater
