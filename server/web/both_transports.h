#pragma once

#include "shared/net/transport.h"

namespace breakwater {

/// The game's port and the web's as one transport, so that the server's core need not know which a player came by.
class BothTransports final : public Transport {
public:
    /// Web peers are numbered from here, past any id that ENet gives.
    static constexpr PeerId first_web_peer = 4096;

    /// Both transports must outlive this object.
    BothTransports(Transport& game, Transport& web) : game_(&game), web_(&web) {}

    std::optional<NetEvent> poll(Seconds now) override;
    void send(PeerId peer, Channel channel, Bytes message) override;
    void flush(Seconds now) override;
    void disconnect(PeerId peer) override;
    void linger(Seconds timeout) override;
    [[nodiscard]] PeerStatus status(PeerId peer) const override;
    [[nodiscard]] Traffic traffic() const override;

private:
    [[nodiscard]] Transport& carrier_of(PeerId peer) const { return peer < first_web_peer ? *game_ : *web_; }

    Transport* game_;
    Transport* web_;
    bool has_drained_game_ = false;
    bool has_drained_web_ = false;
    bool is_webs_turn_ = false;
};

}  // namespace breakwater
