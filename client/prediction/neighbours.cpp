#include "client/prediction/neighbours.h"

#include <cassert>
#include <utility>

#include "shared/sim/fields.h"

namespace breakwater {
namespace {

/// After a longer gap in the snapshots the prediction starts again, so older inputs are of no use.
constexpr std::size_t most_inputs_kept = 128;

}  // namespace

bool put_player(State& state, const PlayerState& player) {
    const auto place = std::ranges::lower_bound(state.players, player.id, {}, &PlayerState::id);
    if (place == state.players.end() || place->id != player.id) {
        state.players.insert(place, player);
        return true;
    }
    const bool is_changed = !identical(*place, player);
    *place = player;
    return is_changed;
}

const NeighbourBaseline* Neighbours::Neighbour::baseline_of(Tick tick) const {
    const auto found = std::ranges::lower_bound(baselines, tick, {}, &NeighbourBaseline::tick);
    return found != baselines.end() && found->tick == tick ? &*found : nullptr;
}

Input Neighbours::Neighbour::input_at(Tick tick) const {
    assert(!inputs.empty());
    const Tick place = tick - first_input_tick;
    Input input = inputs[static_cast<std::size_t>(std::clamp<Tick>(place, 0, std::ssize(inputs) - 1))];
    input.late_directions = place < std::ssize(inputs) ? input.late_directions : 0;
    return input;
}

bool Neighbours::read_reports(const Snapshot& snapshot, Tick tick) {
    static const NeighbourBaseline zeros;
    Bytes changes = snapshot.neighbour_changes;
    for (std::size_t index = 0; index < snapshot.neighbours.size(); ++index) {
        const NeighbourHeader& header = snapshot.neighbours[index];
        const NeighbourBaseline* baseline = &zeros;
        if (header.baseline_age != 0) {
            const Neighbour* neighbour = find_by_id(known_, header.id);
            baseline = neighbour != nullptr ? neighbour->baseline_of(tick - header.baseline_age) : nullptr;
        }
        if (own_ == no_entity || header.id == own_ || baseline == nullptr ||
            !take_changes(changes, header, *baseline, reports_[index])) {
            return false;
        }
    }
    return changes.empty();
}

bool Neighbours::learn(const Snapshot& snapshot, Tick tick) {
    if (!read_reports(snapshot, tick)) {
        return false;
    }
    std::erase_if(known_, [&](const Neighbour& one) { return find_by_id(snapshot.neighbours, one.id) == nullptr; });
    for (std::size_t index = 0; index < snapshot.neighbours.size(); ++index) {
        const NeighbourHeader& header = snapshot.neighbours[index];
        if (index == known_.size() || known_[index].id != header.id) {
            known_.insert(known_.begin() + static_cast<std::ptrdiff_t>(index), {.id = header.id});
        }
        Neighbour& neighbour = known_[index];
        add_inputs(neighbour, tick + 1 - static_cast<Tick>(used_inputs_relayed), reports_[index].inputs);
        // The server never goes back to an older baseline than the one that it has just used.
        const Tick oldest_needed = tick - (header.baseline_age != 0 ? header.baseline_age : UINT8_MAX);
        std::erase_if(neighbour.baselines, [=](const NeighbourBaseline& old) { return old.tick < oldest_needed; });
        if (header.has_state) {
            neighbour.baselines.push_back(reports_[index].baseline(tick));
        }
    }
    return true;
}

void Neighbours::add_inputs(Neighbour& neighbour, Tick first_tick, const std::vector<Input>& inputs) {
    std::deque<Input>& known = neighbour.inputs;
    if (known.empty() || first_tick - neighbour.first_input_tick > static_cast<Tick>(2 * most_inputs_kept)) {
        neighbour.first_input_tick = first_tick;
        known.assign(inputs.begin(), inputs.end());
        first_news_ = std::min(first_news_, first_tick + static_cast<Tick>(used_inputs_relayed));
        return;
    }
    for (Tick tick = first_tick; const Input& input : inputs) {
        if (input != neighbour.input_at(tick)) {
            first_news_ = std::min(first_news_, tick);
        }
        // The ticks of lost snapshots keep the input that was guessed for them.
        while (neighbour.first_input_tick + std::ssize(known) <= tick) {
            known.push_back(neighbour.input_at(neighbour.first_input_tick + std::ssize(known)));
        }
        known[static_cast<std::size_t>(tick++ - neighbour.first_input_tick)] = input;
    }
    for (; known.size() > most_inputs_kept; known.pop_front()) {
        ++neighbour.first_input_tick;
    }
}

Tick Neighbours::take_first_news() {
    return std::exchange(first_news_, no_news);
}

Input Neighbours::input_at(EntityId id, Tick tick) const {
    const Neighbour* neighbour = find_by_id(known_, id);
    assert(neighbour != nullptr);
    return neighbour->input_at(tick);
}

bool Neighbours::drop_strangers(State& state) const {
    return std::erase_if(state.players, [this](const PlayerState& player) {
               return player.id != own_ && find_by_id(known_, player.id) == nullptr;
           }) > 0;
}

bool Neighbours::put_true_states(State& state) const {
    bool is_changed = false;
    for (const Neighbour& neighbour : known_) {
        const NeighbourBaseline* sent = neighbour.baseline_of(state.tick);
        is_changed = (sent != nullptr && put_player(state, sent->state)) || is_changed;
    }
    return is_changed;
}

}  // namespace breakwater
