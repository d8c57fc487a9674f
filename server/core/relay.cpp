#include "server/core/relay.h"

#include <cassert>

namespace breakwater {

void Relay::update(std::span<const Command> commands) {
    news_.resize(state_.players.empty() ? 0 : state_.players.back().id + 1);
    for (const Command& command : commands) {
        if (command.player < news_.size() && !is_for_the_ball(command.kind)) {
            news_[command.player].commanded_at = state_.tick;
        }
    }
}

std::span<const Input> Relay::inputs_of(EntityId player) {
    PlayerNews& news = news_[player];
    if (news.inputs_at != state_.tick) {
        news.inputs_at = state_.tick;
        news.inputs.clear();
        list_inputs_(player, news.inputs);
        assert(news.inputs.size() >= used_inputs_relayed && news.inputs.size() <= max_relayed_inputs);
    }
    return news.inputs;
}

const SharedPlayerState& Relay::state_of(EntityId player) {
    PlayerNews& news = news_[player];
    if (news.state_at != state_.tick) {
        const PlayerState* present = find_by_id(state_.players, player);
        assert(present != nullptr);
        news.state_at = state_.tick;
        news.state = std::make_shared<const PlayerState>(*present);
    }
    return news.state;
}

Bytes Relay::state_changes(EntityId player, const SharedPlayerState& baseline) {
    PlayerNews& news = news_[player];
    if (news.changes_at != state_.tick || news.changes_baseline != baseline) {
        news.changes_at = state_.tick;
        news.changes_baseline = baseline;
        news.changes.clear();
        static const PlayerState zeros{};
        append_state_changes(*state_of(player), baseline ? *baseline : zeros, news.changes);
    }
    return news.changes;
}

}  // namespace breakwater
