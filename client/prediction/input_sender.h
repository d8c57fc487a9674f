#pragma once

#include <array>

#include "shared/net/snapshot.h"
#include "shared/sim/input.h"

namespace breakwater {

class Predictor;

/// Sends each input again and again until the server has it, so that a lost packet loses nothing.
class InputSender {
public:
    InputSender(Transport& transport, PeerId server, std::uint8_t epoch) : transport_(transport), server_(server) {
        packet_.header.epoch = epoch;
    }

    /// After a skip in the ticks, what came before it is not sent again.
    void add(Tick tick, const Input& input);

    /// `predictor` gives each tick's hash, and is null for a client that simulates nothing. Returns the bytes sent.
    std::size_t send(Tick newest_at_server, Tick newest_snapshot, const Predictor* predictor);

    [[nodiscard]] const Input& last() const { return inputs_[last_tick_ % inputs_.size()]; }
    [[nodiscard]] Tick last_tick() const { return last_tick_; }

private:
    Transport& transport_;
    PeerId server_;
    std::array<Input, max_inputs_per_packet> inputs_{};
    Tick first_tick_ = 1;
    Tick last_tick_ = 0;
    InputPacket packet_;
};

}  // namespace breakwater
