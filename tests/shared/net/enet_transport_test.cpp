// What the transport promises to any ENet client, not only to ours.
#include "shared/net/enet_transport.h"

#include <enet/enet.h>
#include <gtest/gtest.h>

namespace breakwater {
namespace {

class StockEnet : public ::testing::Test {
protected:
    using Host = std::unique_ptr<ENetHost, void (*)(ENetHost*)>;

    struct Received {
        std::size_t bytes = 0;
        bool was_reliable = false;
    };

    ENetPeer* connect(enet_uint32 mtu = ENET_HOST_DEFAULT_MTU) {
        const ENetAddress own{ENET_HOST_TO_NET_32(loopback_address), 0};
        const ENetAddress address{own.host, server->local_endpoint().port};
        ENetHost* host =
            clients.emplace_back(enet_host_create(&own, 1, channel_count, 0, 0), enet_host_destroy).get();
        host->mtu = host->peers->mtu = mtu;
        return enet_host_connect(host, &address, channel_count, 0);
    }

    void service_clients() {
        for (const Host& host : clients) {
            for (ENetEvent event{}; enet_host_service(host.get(), &event, 0) > 0;) {
                if (event.packet != nullptr) {
                    received.push_back(
                        {event.packet->dataLength, (event.packet->flags & ENET_PACKET_FLAG_RELIABLE) != 0});
                    enet_packet_destroy(event.packet);
                }
            }
        }
    }

    /// Loopback delivers at once, so a few rounds settle any exchange.
    void exchange() {
        for (int round = 0; round < 16; ++round) {
            service_clients();
            while (const std::optional<NetEvent> event = server->poll(0)) {
                ++(event->kind == NetEvent::Kind::connected ? connections : other_events);
            }
        }
    }

    std::unique_ptr<EnetTransport> server = EnetTransport::listen({loopback_address, 0}, 1);
    std::vector<Host> clients;
    std::vector<Received> received;
    int connections = 0;
    int other_events = 0;
};

TEST_F(StockEnet, ASnapshotIsNeverMadeReliableToFitAClientsMtu) {
    connect(ENET_PROTOCOL_MINIMUM_MTU);
    exchange();
    server->send(0, Channel::state, std::vector<std::uint8_t>(max_state_message_bytes));
    server->flush(0);
    exchange();
    ASSERT_EQ(received.size(), 1);
    EXPECT_EQ(received[0].bytes, max_state_message_bytes);
    EXPECT_FALSE(received[0].was_reliable);
}

TEST_F(StockEnet, EachOfManyPeersGetsItsMessagesOnceInOneDatagram) {
    constexpr PeerId count = 40;
    for (PeerId peer = 0; peer < count; ++peer) {
        connect();
    }
    exchange();
    ASSERT_EQ(connections, count);
    for (PeerId peer = 0; peer < count; ++peer) {
        clients[peer]->totalReceivedPackets = 0;
        server->send(peer, Channel::control, std::vector<std::uint8_t>(20));
        server->send(peer, Channel::state, std::vector<std::uint8_t>(900));
    }
    server->flush(0);
    service_clients();
    EXPECT_EQ(received.size(), 2 * count);
    for (const Host& host : clients) {
        EXPECT_EQ(host->totalReceivedPackets, 1);
    }
}

TEST_F(StockEnet, AServerSendsLongMessagesButReassemblesNone) {
    constexpr std::size_t bytes = 20000;
    ENetPeer* peer = connect();
    exchange();
    server->send(0, Channel::control, std::vector<std::uint8_t>(bytes));
    exchange();
    ASSERT_EQ(received.size(), 1);
    EXPECT_EQ(received[0].bytes, bytes);

    enet_peer_send(peer, 1, enet_packet_create(std::vector<char>(bytes).data(), bytes, ENET_PACKET_FLAG_RELIABLE));
    exchange();
    EXPECT_EQ(other_events, 0);
}

TEST_F(StockEnet, APeerThatPilesUpPacketsBehindAGapIsNoLongerRead) {
    ENetPeer* faulty = connect();
    ENetPeer* sound = connect();
    exchange();
    const auto send_empty_packets = [](ENetPeer* peer, int count, enet_uint8 channel) {
        for (int sent = 0; sent < count; ++sent) {
            enet_peer_send(peer, channel, enet_packet_create(nullptr, 0, ENET_PACKET_FLAG_RELIABLE));
        }
    };
    ++faulty->channels[1].outgoingReliableSequenceNumber;
    for (int round = 0; round < 30; ++round) {
        send_empty_packets(faulty, 30, 1);
        send_empty_packets(sound, 30, 1);
        exchange();
    }
    send_empty_packets(faulty, 1, 2);
    exchange();
    EXPECT_EQ(other_events, 900);
}

TEST_F(StockEnet, OneAddressCannotTakeEverySlot) {
    for (int peer = 0; peer < 100; ++peer) {
        connect();
    }
    exchange();
    EXPECT_EQ(connections, 81);
}

}  // namespace
}  // namespace breakwater
