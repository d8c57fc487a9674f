#include "server/core/relay.h"

#include <cassert>

#include "shared/net/prefetch.h"

namespace breakwater {

void Relay::update(std::span<const Command> commands) {
    // It never shrinks, as a client may still hold a baseline of an id that is taken again.
    news_.resize(std::max(news_.size(), player_id_count(state_)));
    for (const Command& command : commands) {
        if (command.player < news_.size() && !is_for_the_ball(command.kind)) {
            news_[command.player].commanded_at = state_.tick;
        }
    }
    inputs_.clear();
    changes_.clear();
    sent_[state_.tick % kept_ticks].clear();
    // The baselines of the last tick are mostly those of this one.
    for (const PlayerState& player : state_.players) {
        const Answer& last = news_[player.id].input_changes;
        if (last.tick == state_.tick - 1 && last.form.baseline_age > 0 &&
            last.form.baseline_age < oldest_baseline) {
            prefetch(&baseline_of(player.id, last.form.baseline_age + 1U));
        }
    }
}

template <class Element, class Append>
std::span<const Element> Relay::recall(Answer& answer, ReportForm form, std::vector<Element>& list,
                                       const Append& append) {
    if (answer.tick != state_.tick || answer.form != form) {
        const auto start = static_cast<std::uint32_t>(list.size());
        append();
        answer = {state_.tick, start, static_cast<std::uint16_t>(list.size() - start), form};
    }
    return std::span(list).subspan(answer.start, answer.size);
}

std::span<const Input> Relay::inputs_of(EntityId player) {
    const auto inputs = recall(news_[player].inputs, {}, inputs_, [&] { list_inputs_(player, inputs_); });
    assert(inputs.size() >= used_inputs_relayed && inputs.size() <= max_relayed_inputs);
    return inputs;
}

Bytes Relay::input_changes(EntityId player, ReportForm form) {
    return recall(news_[player].input_changes, form, changes_, [&] {
        Input baseline = baseline_of(player, form.baseline_age).input;
        baseline.view_delay = form.baseline_has_view_delay ? baseline.view_delay : 0;
        append_input_changes(inputs_of(player), baseline, form.has_view_delays, changes_);
    });
}

Bytes Relay::state_changes(EntityId player, std::uint8_t baseline_age) {
    PlayerNews& news = news_[player];
    return recall(news.state_changes, {baseline_age}, changes_, [&] {
        const PlayerState* present = find_by_id(state_.players, player);
        assert(present != nullptr);
        append_state_changes(*present, baseline_of(player, baseline_age).state, changes_);
        if (news.state_changes.tick != state_.tick) {
            std::vector<NeighbourBaseline>& sent = sent_[state_.tick % kept_ticks];
            news.place_in_sent[state_.tick % kept_ticks] = static_cast<std::uint16_t>(sent.size());
            sent.push_back({state_.tick, *present, inputs_of(player)[used_inputs_relayed - 1]});
        }
    });
}

const NeighbourBaseline& Relay::baseline_of(EntityId player, unsigned age) const {
    static const NeighbourBaseline zeros;
    const std::size_t then = (state_.tick - age) % kept_ticks;
    const NeighbourBaseline& baseline = age == 0 ? zeros : sent_[then][news_[player].place_in_sent[then]];
    assert(age == 0 || (baseline.tick == state_.tick - age && baseline.state.id == player));
    return baseline;
}

}  // namespace breakwater
