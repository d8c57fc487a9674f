#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "shared/net/neighbour_coding.h"
#include "shared/sim/command.h"

namespace breakwater {

/// A player's state on one tick. Every client that was sent it shares one copy.
using SharedPlayerState = std::shared_ptr<const PlayerState>;

/// What the server can tell a client of any player, just after a tick. A player is the neighbour of several
/// clients, so each answer is worked out when the first asks, and kept for the rest of the tick.
class Relay {
public:
    /// Appends a player's inputs: those of the last two ticks, and then those that are queued.
    using InputLister = std::function<void(EntityId, std::vector<Input>&)>;

    Relay(const State& state, InputLister list_inputs) : state_(state), list_inputs_(std::move(list_inputs)) {}

    /// Call it after each tick, with that tick's commands.
    void update(std::span<const Command> commands);

    /// Whether a command changed the player in this tick, which no input could tell a client.
    [[nodiscard]] bool is_commanded(EntityId player) const { return news_[player].commanded_at == state_.tick; }

    std::span<const Input> inputs_of(EntityId player);
    const SharedPlayerState& state_of(EntityId player);

    /// The player's state on the wire, against one that state_of() gave earlier, or against zeros for null.
    Bytes state_changes(EntityId player, const SharedPlayerState& baseline);

private:
    /// Each part is out of date unless its tick is the present one.
    struct PlayerNews {
        Tick commanded_at = -1;
        Tick inputs_at = -1;
        Tick state_at = -1;
        Tick changes_at = -1;
        std::vector<Input> inputs;
        SharedPlayerState state;
        SharedPlayerState changes_baseline;
        std::vector<std::uint8_t> changes;
    };

    const State& state_;
    InputLister list_inputs_;
    std::vector<PlayerNews> news_;  ///< By id.
};

}  // namespace breakwater
