#include "server/core/doorway.h"

#include <gtest/gtest.h>

namespace breakwater {
namespace {

/// Every peer is behind one router.
class OneAddress final : public Transport {
public:
    std::optional<NetEvent> poll(Seconds /*now*/) override { return std::nullopt; }
    void send(PeerId peer, Channel /*channel*/, Bytes /*message*/) override { sent_to.push_back(peer); }
    void flush(Seconds /*now*/) override {}
    void disconnect(PeerId /*peer*/) override {}
    [[nodiscard]] PeerStatus status(PeerId /*peer*/) const override { return {address, 0, carrier}; }
    [[nodiscard]] Traffic traffic() const override { return {}; }

    std::string address = "203.0.113.9";
    Carrier carrier = Carrier::direct;
    std::vector<PeerId> sent_to;
};

class Door : public ::testing::Test {
protected:
    void knock(PeerId count) {
        for (PeerId peer = 0; peer < count; ++peer) {
            doorway.on_connect(peer, 0);
            doorway.on_message(peer, encode(Greeting{}));
            doorway.on_message(peer, encode(Message{Join{"name", "a guess"}}));
        }
    }

    OneAddress transport;
    ServerOptions options;
    ServerCounters counters;
    SealedTransport sealed{transport};
    Doorway doorway{sealed, options, counters};
};

TEST_F(Door, OneAddressMayBringALanPartyButNoMore) {
    knock(100);
    EXPECT_EQ(doorway.admit(0).size(), 72);
}

TEST_F(Door, StrangersGetSoManyKeyChecksATickInTheOrderThatTheyCameAndLoseNoTimeByIt) {
    constexpr int count = 1100;
    transport.address = "127.0.0.1";
    const ClientHandshake handshake;
    for (PeerId peer = count; peer-- > 0;) {
        doorway.on_connect(peer, (count - peer) * 1e-6);
        doorway.on_message(peer, encode(Greeting{.protocol = protocol_version}));
        doorway.on_message(peer, encode(handshake.offer()));
    }
    for (int tick = 0; tick < 55; ++tick) {
        transport.sent_to.clear();
        doorway.admit(tick / 60.0);
        ASSERT_EQ(transport.sent_to.size(), Doorway::most_key_checks_per_tick);
        ASSERT_EQ(transport.sent_to.front(), count - 1 - tick * Doorway::most_key_checks_per_tick);
    }
    doorway.admit(1.5);
    transport.sent_to.clear();
    doorway.admit(1.6);
    EXPECT_GT(counters.refusals, 0) << "those who were answered, and never asked to join";
    EXPECT_EQ(std::ranges::count(transport.sent_to, 0), 0) << "the last is still waiting its turn";
}

TEST_F(Door, AServerThatShedsAllThatItCanChecksTwoKeysATick) {
    for (PeerId peer = 0; peer < 10; ++peer) {
        doorway.on_connect(peer, 0);
        doorway.on_message(peer, encode(Greeting{.protocol = protocol_version}));
        doorway.on_message(peer, encode(ClientHandshake().offer()));
    }
    transport.sent_to.clear();
    doorway.admit(0, snapshot_paces.back());
    EXPECT_EQ(transport.sent_to.size(), 2);
}

TEST_F(Door, LoopbackHasNoLimit) {
    transport.address = "127.0.0.1";
    knock(100);
    EXPECT_EQ(doorway.admit(0).size(), 100);
}

TEST_F(Door, AGuestOfTheWebPortWhoSeemsToBeOnLoopbackHasTheLimits) {
    transport.address = "127.0.0.1";
    transport.carrier = Carrier::secure_web;
    knock(100);
    EXPECT_EQ(doorway.admit(0).size(), 72);
    knock(20);
    EXPECT_EQ(doorway.admit(0).size(), 0) << "they have used up their joins too";
}

TEST_F(Door, AnAddressGetsOneWrongGuessASecond) {
    options.password = "kelp";
    knock(10);
    for (int tick = 0; tick < 200; ++tick) {
        EXPECT_TRUE(doorway.admit(tick / 60.0).empty());
    }
    EXPECT_EQ(counters.refusals, 4);
}

TEST_F(Door, AnAddressThatKeepsComingBackJoinsOnceASecond) {
    knock(72);
    ASSERT_EQ(doorway.admit(0).size(), 72);
    knock(20);
    std::size_t admitted = 0;
    for (int tick = 0; tick < 400; ++tick) {
        admitted += doorway.admit(tick / 60.0).size();
    }
    EXPECT_EQ(admitted, 6);
    EXPECT_EQ(counters.refusals, 14);

    transport.address = "203.0.113.10";
    knock(72);
    EXPECT_EQ(doorway.admit(7).size(), 72) << "another address is not held up";
}

TEST_F(Door, OneAddressMayFillALargeServerAtOnce) {
    options.max_players = 1024;
    for (int wave = 0; wave < 16; ++wave) {
        knock(64);
        EXPECT_EQ(doorway.admit(0).size(), 64);
    }
}

}  // namespace
}  // namespace breakwater
