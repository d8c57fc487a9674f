// What the transport promises to any ENet client, not only to ours.
#include "shared/net/enet_transport.h"

#include <enet/enet.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>

namespace breakwater {
namespace {

class StockEnet : public ::testing::Test {
protected:
    using Host = std::unique_ptr<ENetHost, void (*)(ENetHost*)>;

    struct Received {
        std::size_t bytes = 0;
        bool was_reliable = false;
    };

    ENetPeer* connect(enet_uint32 mtu = ENET_HOST_DEFAULT_MTU, std::uint32_t from = loopback_address) {
        const ENetAddress own{ENET_HOST_TO_NET_32(from), 0};
        const ENetAddress address{ENET_HOST_TO_NET_32(loopback_address), server->local_endpoint().port};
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
    void exchange(int rounds = 16) {
        for (int round = 0; round < rounds; ++round) {
            service_clients();
            poll_server();
        }
    }

    void poll_server(Seconds now = 0) {
        while (const std::optional<NetEvent> event = server->poll(now)) {
            ++(event->kind == NetEvent::Kind::connected ? connections : other_events);
            last_message.assign(event->bytes.begin(), event->bytes.end());
        }
    }

    static void send_raw(const ENetPeer& peer, std::vector<std::uint8_t> datagram) {
        const ENetBuffer buffer{datagram.data(), datagram.size()};
        enet_socket_send(peer.host->socket, &peer.address, &buffer, 1);
    }

    /// The byte 7, as the first fragment of the first packet on channel 1.
    static void send_fragment(const ENetPeer& peer, std::uint8_t count, std::uint8_t total_bytes) {
        const auto first = static_cast<std::uint8_t>(peer.outgoingSessionID << 4U);
        send_raw(peer, {first,       0,     ENET_PROTOCOL_COMMAND_SEND_FRAGMENT,
                        1,           0,     1,
                        0,           1,     0,
                        1,           0,     0,
                        0,           count, 0,
                        0,           0,     0,
                        0,           0,     0,
                        total_bytes, 0,     0,
                        0,           0,     7});
    }

    static void say(ENetPeer* peer, const std::string& text) {
        enet_peer_send(peer, 1, enet_packet_create(text.data(), text.size(), ENET_PACKET_FLAG_RELIABLE));
        enet_host_flush(peer->host);
    }

    std::unique_ptr<EnetTransport> server = EnetTransport::listen({loopback_address, 0}, 1);
    std::vector<Host> clients;
    std::vector<Received> received;
    std::string last_message;
    int connections = 0;
    int other_events = 0;
};

TEST_F(StockEnet, ASnapshotIsNeverMadeReliableToFitAClientsMtu) {
    connect(ENET_PROTOCOL_MINIMUM_MTU);
    exchange();
    server->send(0, Channel::state, std::vector<std::uint8_t>(max_state_message_bytes + state_seal_bytes));
    server->flush(0);
    exchange();
    ASSERT_EQ(received.size(), 1);
    EXPECT_EQ(received[0].bytes, max_state_message_bytes + state_seal_bytes);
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

TEST_F(StockEnet, NothingIsLostAcrossTheWrapOfItsSequenceNumbers) {
    constexpr std::size_t count = 70'000;
    constexpr std::size_t batch = 20;
    ENetPeer* peer = connect();
    exchange();
    for (std::size_t sent = 0; sent < count; sent += batch) {
        for (std::size_t index = 0; index < batch; ++index) {
            server->send(0, Channel::control, std::array<std::uint8_t, 1>{});
            server->send(0, Channel::state, std::array<std::uint8_t, 1>{});
            enet_peer_send(peer, static_cast<enet_uint8>(Channel::control),
                           enet_packet_create("c", 1, ENET_PACKET_FLAG_RELIABLE));
            enet_peer_send(peer, static_cast<enet_uint8>(Channel::state),
                           enet_packet_create("s", 1, ENET_PACKET_FLAG_UNSEQUENCED));
        }
        exchange(2);
    }
    exchange();
    EXPECT_EQ(std::ranges::count(received, true, &Received::was_reliable), count);
    EXPECT_EQ(std::ranges::count(received, false, &Received::was_reliable), count);
    EXPECT_EQ(other_events, 2 * count);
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

TEST_F(StockEnet, HandshakesThatNeverFinishGiveWayToANewcomer) {
    for (std::uint32_t count = 0; count < 200; ++count) {
        enet_host_flush(connect(ENET_HOST_DEFAULT_MTU, loopback_address + 1 + count % 2)->host);
        poll_server();
        clients.clear();
    }
    connect();
    exchange();
    EXPECT_EQ(connections, 1);
}

TEST_F(StockEnet, AHandshakeThatIsRepeatedTurnsNobodyOut) {
    constexpr int slots = 97;
    ENetPeer* last = nullptr;
    for (std::uint32_t count = 0; count < slots; ++count) {
        last = connect(ENET_HOST_DEFAULT_MTU, loopback_address + count % 2);
        enet_host_flush(last->host);
    }
    send_raw(*last, {0x0F, 0xFF, 0, 0});
    poll_server();
    exchange();
    EXPECT_EQ(connections, slots);
}

TEST_F(StockEnet, AHandshakeMayTakeUntilEnetsFourthTry) {
    enet_host_flush(connect()->host);
    for (int tenths = 0; tenths < 39; ++tenths) {
        poll_server(tenths / 10.0);
    }
    exchange();
    EXPECT_EQ(connections, 1);
}

TEST_F(StockEnet, EmptyAndOverlongDatagramsHoldUpNoMessage) {
    ENetPeer* peer = connect();
    exchange();
    for (const std::size_t bytes : {0, ENET_PROTOCOL_MAXIMUM_MTU + 1}) {
        for (int count = 0; count < 20; ++count) {
            send_raw(*peer, std::vector<std::uint8_t>(bytes));
        }
        say(peer, std::to_string(bytes));
        poll_server();
        EXPECT_EQ(last_message, std::to_string(bytes));
    }
}

TEST_F(StockEnet, APacketOfMoreFragmentsThanBytesIsNotKept) {
    ENetPeer* peer = connect();
    exchange();
    send_fragment(*peer, 200, 2);
    // Had the fragment been kept, this message would clash with its sequence number.
    say(peer, "sound");
    exchange();
    EXPECT_EQ(last_message, "sound");
}

TEST_F(StockEnet, WhatFragmentsLeaveOutIsZeroAndNotOldMemory) {
    ENetPeer* peer = connect();
    exchange();
    enet_packet_destroy(enet_packet_create(std::string(200, 's').data(), 200, 0));
    send_fragment(*peer, 1, 200);
    poll_server();
    EXPECT_EQ(last_message, '\7' + std::string(199, '\0'));
}

TEST_F(StockEnet, OurOwnClientCanDialAgainFromANewPort) {
    const auto client = EnetTransport::connect(server->local_endpoint());
    const auto settle = [&] {
        int events = 0;
        for (int round = 0; round < 8; ++round) {
            events += client->poll(0) ? 1 : 0;
            poll_server();
        }
        return events;
    };
    EXPECT_EQ(settle(), 1);
    const Endpoint first = client->local_endpoint();
    client->send(0, Channel::control, std::array<std::uint8_t, 9>{});
    ASSERT_TRUE(client->redial());
    EXPECT_EQ(settle(), 1);
    EXPECT_EQ(connections, 2);
    EXPECT_NE(client->local_endpoint(), first);
    EXPECT_EQ(client->status(0).unsent_bytes, 0);
    EXPECT_FALSE(server->redial());
}

TEST_F(StockEnet, SettingTheTimeOfDayDropsNobody) {
    connect();
    exchange();
    for (const int step_ms : {20'000, -3'600'000, 3'600'000}) {
        server->send(0, Channel::control, std::array<std::uint8_t, 1>{});
        server->flush(0);
        enet_time_set(enet_time_get() + step_ms);
        poll_server();
        exchange();
    }
    EXPECT_EQ(received.size(), 3);
    EXPECT_EQ(other_events, 0);
}

}  // namespace
}  // namespace breakwater
