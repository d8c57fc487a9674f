// A neighbour's inputs and state on the wire, each as its difference from the one before.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "shared/net/snapshot.h"

namespace breakwater {

/// A snapshot relays a neighbour's inputs of the tick before and of its own tick, and then any that are queued.
constexpr std::size_t used_inputs_relayed = 2;
constexpr std::size_t max_relayed_inputs = 12;

/// A state that was sent, with the input of its tick. Once it is acknowledged, both sides hold it.
struct NeighbourBaseline {
    Tick tick = 0;
    PlayerState state;
    Input input;
};

struct NeighbourReport {
    std::vector<Input> inputs;  ///< From the tick before the snapshot's.
    std::optional<PlayerState> state;

    /// The baseline that later reports may build on. This report must have a state.
    [[nodiscard]] NeighbourBaseline baseline(Tick tick) const {
        return {tick, *state, inputs[used_inputs_relayed - 1]};
    }
};

/// A report on the wire is its inputs, and then its state if it has one. Without view delays, those arrive as 0.
void append_input_changes(std::span<const Input> inputs, const Input& baseline, bool has_view_delays,
                          std::vector<std::uint8_t>& changes);
void append_state_changes(const PlayerState& state, const PlayerState& baseline,
                          std::vector<std::uint8_t>& changes);

/// The most that append_state_changes() can add: every byte, and the bits that say which changed.
constexpr std::size_t max_state_changes_bytes = sizeof(PlayerState) * 9 / 8 + 8;

/// Takes one state from the front of `changes`. `state` comes as the baseline. Returns false if the bytes run out,
/// or give an impossible value.
bool take_state_changes(Bytes& changes, PlayerState& state);

/// Takes one report from the front of `changes`. Returns false if the bytes run out, or give an impossible value.
bool take_changes(Bytes& changes, const NeighbourHeader& header, const NeighbourBaseline& baseline,
                  NeighbourReport& report);

}  // namespace breakwater
