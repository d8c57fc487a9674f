// Raw datagrams, from a peer that has connected, to a real ENet host on loopback.
#include <enet/enet.h>

#include "shared/net/enet_transport.h"
#include "shared/net/fragment_guard.h"
#include "tests/fuzz/targets/targets.h"

namespace breakwater::fuzz {
namespace {

class StockClient {
public:
    explicit StockClient(const Endpoint& server) {
        const ENetAddress own{ENET_HOST_TO_NET_32(loopback_address), 0};
        const ENetAddress address{own.host, server.port};
        host_.reset(enet_host_create(&own, 1, channel_count, 0, 0));
        insist(host_ != nullptr, "loopback has a free port");
        peer_ = enet_host_connect(host_.get(), &address, channel_count, 0);
    }

    void service() const {
        for (ENetEvent event{}; enet_host_service(host_.get(), &event, 0) > 0;) {
            enet_packet_destroy(event.packet);
        }
    }

    void say(std::string_view text) const {
        enet_peer_send(peer_, 1, enet_packet_create(text.data(), text.size(), ENET_PACKET_FLAG_RELIABLE));
    }

    /// What a datagram must start with to be taken for this peer's.
    [[nodiscard]] std::string header() const {
        const int word = peer_->outgoingPeerID | peer_->outgoingSessionID << ENET_PROTOCOL_HEADER_SESSION_SHIFT |
                         ENET_PROTOCOL_HEADER_FLAG_SENT_TIME;
        return {static_cast<char>(word >> 8), static_cast<char>(word), 0, 0};
    }

    void send_raw(std::string datagram) const {
        const ENetBuffer buffer{datagram.data(), datagram.size()};
        enet_socket_send(host_->socket, &peer_->address, &buffer, 1);
    }

private:
    std::unique_ptr<ENetHost, void (*)(ENetHost*)> host_{nullptr, enet_host_destroy};
    ENetPeer* peer_ = nullptr;
};

/// The input is datagrams, each after a byte of its length. With that byte's top bit, the right header goes first.
bool take_datagrams(const std::string& bytes) {
    constexpr std::string_view proof = "the bystander is still heard";
    const std::unique_ptr<EnetTransport> server = EnetTransport::listen({loopback_address, 0}, 2);
    const StockClient faulty(server->local_endpoint());
    const StockClient bystander(server->local_endpoint());
    int connections = 0;
    bool is_heard = false;
    const auto exchange_until = [&](const auto& done) {
        for (int round = 0; round < 1000 && !done(); ++round) {
            faulty.service();
            bystander.service();
            server->wait(0.001);
            while (const std::optional<NetEvent> event = server->poll(0)) {
                connections += event->kind == NetEvent::Kind::connected ? 1 : 0;
                is_heard = is_heard || text_of(event->bytes) == proof;
            }
        }
        return done();
    };
    insist(exchange_until([&] { return connections == 2; }), "two peers can connect");

    bool is_possible = !has_impossible_fragment(exact_copy(bytes));
    // No more than the socket's buffer holds.
    for (std::size_t place = 0, count = 0; place < bytes.size() && count < 64; ++count) {
        const auto lead = static_cast<std::uint8_t>(bytes[place]);
        const std::string datagram = (lead >= 128 ? faulty.header() : "") + bytes.substr(place + 1, lead % 128);
        is_possible = !has_impossible_fragment(exact_copy(datagram)) && is_possible;
        faulty.send_raw(datagram);
        place += 1 + lead % 128;
    }
    bystander.say(proof);
    insist(exchange_until([&] { return is_heard; }), "a bystander is still heard");
    return is_possible;
}

Seeds datagram_seeds() {
    Seeds seeds;
    for (enet_uint8 number = ENET_PROTOCOL_COMMAND_ACKNOWLEDGE; number < ENET_PROTOCOL_COMMAND_COUNT; ++number) {
        ENetProtocol command{};
        command.sendFragment = {.header = {number, 1, ENET_HOST_TO_NET_16(1)},
                                .startSequenceNumber = ENET_HOST_TO_NET_16(1),
                                .dataLength = ENET_HOST_TO_NET_16(1),
                                .fragmentCount = ENET_HOST_TO_NET_32(2),
                                .totalLength = ENET_HOST_TO_NET_32(2)};
        const std::size_t size = enet_protocol_command_size(number);
        seeds.push_back(static_cast<char>(128 + size + 1) + std::string(reinterpret_cast<char*>(&command), size) +
                        "x");
    }
    return seeds;
}

}  // namespace

std::vector<Target> datagram_targets() {
    return {{"datagrams", take_datagrams, datagram_seeds}};
}

}  // namespace breakwater::fuzz
