#pragma once

#include <vector>

#include "client/web/glue/values.h"
#include "shared/net/transport.h"

namespace breakwater::web {

/// A client's transport over a WebSocket, which is a Link of page/link.ts. Each of the socket's messages is a byte
/// for the channel, and then the payload.
class SocketTransport final : public Transport {
public:
    explicit SocketTransport(Value link);
    ~SocketTransport() override;
    SocketTransport(const SocketTransport&) = delete;
    SocketTransport& operator=(const SocketTransport&) = delete;

    std::optional<NetEvent> poll(Seconds now) override;
    void send(PeerId peer, Channel channel, Bytes message) override;
    void flush(Seconds /*now*/) override {}
    void disconnect(PeerId peer) override;
    bool redial() override;
    [[nodiscard]] PeerStatus status(PeerId peer) const override;
    [[nodiscard]] Traffic traffic() const override { return traffic_; }

private:
    Value link_;
    std::vector<std::uint8_t> received_;
    std::vector<std::uint8_t> sending_;
    Traffic traffic_;
};

}  // namespace breakwater::web
