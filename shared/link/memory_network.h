#pragma once

#include <list>
#include <memory>
#include <vector>

#include "shared/link/session.h"

namespace breakwater {

class MemoryNetwork;

/// One host on a MemoryNetwork. All hosts must be given the same clock.
class MemoryTransport final : public Transport {
public:
    MemoryTransport() = default;
    MemoryTransport(const MemoryTransport&) = delete;
    MemoryTransport& operator=(const MemoryTransport&) = delete;

    std::optional<NetEvent> poll(Seconds now) override;
    void send(PeerId peer, Channel channel, Bytes message) override;
    void flush(Seconds now) override;
    void disconnect(PeerId peer) override;

    /// The link keeps its conditions, and the server sees a new address.
    bool redial() override;

    [[nodiscard]] PeerStatus status(PeerId peer) const override;
    [[nodiscard]] Traffic traffic() const override { return traffic_; }

    /// When the next datagram that is in flight gets here, or `link::never`.
    [[nodiscard]] Seconds next_arrival() const;

    /// A client's link to the server, both ways. It may be changed at any time.
    [[nodiscard]] LinkConditions& conditions() const { return peers_.front().session->conditions(); }

private:
    friend class MemoryNetwork;

    struct Peer {
        std::unique_ptr<link::LinkSession> session;
        std::string address;
    };

    void add_peer(std::shared_ptr<link::Wire> wire, link::Direction sends, std::uint64_t seed, std::string address);

    MemoryNetwork* network_ = nullptr;  ///< Null for the server.
    std::vector<Peer> peers_;           ///< By PeerId.
    std::size_t polling_ = 0;
    Traffic traffic_;
};

/// A server and its clients, joined by simulated links. It has no clock or socket. The same seed repeats a run.
class MemoryNetwork {
public:
    explicit MemoryNetwork(std::uint64_t seed = 0) : seed_(seed) {}

    [[nodiscard]] MemoryTransport& server() { return server_; }

    /// A new client, which lives until it is removed. The server sees the first as 10.0.0.1, and so on.
    MemoryTransport& connect(const LinkConditions& conditions = {});

    /// Destroys a client without telling the server.
    void remove(const MemoryTransport& client);

private:
    friend class MemoryTransport;

    void dial(MemoryTransport& client, const LinkConditions& conditions);
    void abandon(const MemoryTransport& client);

    std::uint64_t seed_;
    MemoryTransport server_;
    std::list<MemoryTransport> clients_;
    std::size_t connections_made_ = 0;
};

}  // namespace breakwater
