#pragma once

#include <array>

#include "shared/net/snapshot.h"
#include "shared/sim/input.h"

namespace breakwater {

/// Sends each input again and again until the server has it, so that a lost packet loses nothing.
class InputSender {
public:
    InputSender(Transport& transport, PeerId server, std::uint8_t epoch, bool simulates)
        : transport_(transport), server_(server), simulates_(simulates) {
        packet_.header.epoch = epoch;
    }

    /// `predicted_hash` is 0 for a client that simulates nothing. After a skip in the ticks, what came before it is
    /// not sent again.
    void add(Tick tick, const Input& input, std::uint32_t predicted_hash);

    /// The server has every input up to this one that it will ever use.
    void on_echo(Tick newest_at_server) { newest_at_server_ = newest_at_server; }

    /// Returns the bytes sent.
    std::size_t send(Tick newest_snapshot);

    [[nodiscard]] const Input& last() const { return last_; }
    [[nodiscard]] Tick last_tick() const { return last_tick_; }

private:
    Transport& transport_;
    PeerId server_;
    bool simulates_;
    std::array<PackedInput, max_inputs_per_packet> inputs_{};
    Input last_;
    Tick first_tick_ = 1;
    Tick last_tick_ = 0;
    Tick newest_at_server_ = 0;
    InputPacket packet_;
};

}  // namespace breakwater
