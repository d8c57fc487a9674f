#pragma once

#include <array>
#include <vector>

#include "shared/net/transport.h"

namespace breakwater {

/// One for each direction, new for each connection.
struct SessionKeys {
    std::array<std::uint8_t, 32> sending{};
    std::array<std::uint8_t, 32> receiving{};
};

/// Encrypts and authenticates the messages of another transport, with ChaCha20-Poly1305. A connection is plain
/// until seal() is called for it.
///
/// A message that fails is given as `forged`, with no bytes. On a reliable channel it cannot be had again, so the
/// connection ends, and `disconnected` comes next.
class SealedTransport final : public Transport {
public:
    /// `inner` must outlive this.
    explicit SealedTransport(Transport& inner) : inner_(&inner) {}

    /// Applies to every later message of this connection, each way.
    void seal(PeerId peer, const SessionKeys& keys);

    std::optional<NetEvent> poll(Seconds now) override;
    void send(PeerId peer, Channel channel, Bytes message) override;
    void flush(Seconds now) override { inner_->flush(now); }
    void disconnect(PeerId peer) override;
    bool redial() override;
    [[nodiscard]] PeerStatus status(PeerId peer) const override { return inner_->status(peer); }
    [[nodiscard]] Traffic traffic() const override { return inner_->traffic(); }

private:
    /// Each channel numbers its messages from 0, and the number is the nonce.
    struct Seal {
        SessionKeys keys;
        std::array<std::uint64_t, channel_count> next_sent{};
        std::array<std::uint64_t, channel_count> next_received{};  ///< On `state`: one past the highest so far.
        std::uint64_t seen = 0;  ///< On `state`: bit N is the message N before the highest.
    };

    [[nodiscard]] Seal* seal_of(PeerId peer);
    bool open_state(Seal& seal, Bytes sealed);
    bool open_reliable(Seal& seal, Channel channel, Bytes sealed);
    bool decrypt(const Seal& seal, Channel channel, std::uint64_t number, Bytes sealed);

    Transport* inner_;
    /// By peer. A seal outlasts its connection until the next begins, so that a late message is never sent plain.
    std::vector<std::optional<Seal>> seals_;
    std::optional<PeerId> cut_off_;  ///< Its `disconnected` is still to be given.
    std::vector<std::uint8_t> opened_;
    std::vector<std::uint8_t> outgoing_;
};

}  // namespace breakwater
