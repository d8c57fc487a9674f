#include <gmock/gmock.h>

#include "shared/link/impaired_transport.h"
#include "shared/link/memory_network.h"

namespace breakwater {
namespace {

using link::never;
using Message = std::vector<std::uint8_t>;

struct Heard {
    Seconds connected_at = never;
    Seconds disconnected_at = never;
    std::vector<Message> messages;
    std::vector<Seconds> times;

    void listen(Transport& transport, Seconds now) {
        while (const auto event = transport.poll(now)) {
            if (event->kind == NetEvent::Kind::message) {
                messages.emplace_back(event->bytes.begin(), event->bytes.end());
                times.push_back(now);
            } else {
                (event->kind == NetEvent::Kind::connected ? connected_at : disconnected_at) = now;
            }
        }
        transport.flush(now);
    }
};

/// A server and one client, whose link is made bad either in the network or by a wrapper.
struct Pair {
    explicit Pair(const LinkConditions& conditions, bool wrapped = false, std::uint64_t seed = 1)
        : network(seed),
          wired(network.connect(wrapped ? LinkConditions{} : conditions)),
          impaired(wired, conditions, seed),
          client(wrapped ? static_cast<Transport&>(impaired) : wired) {
        while (at_client.connected_at == never && now < 2 * link::timeout) {
            run(0.001);
        }
    }

    void run(Seconds seconds) {
        for (const Seconds end = now + seconds; now < end; now += 0.001) {
            at_client.listen(client, now);
            at_server.listen(network.server(), now);
        }
    }

    MemoryNetwork network;
    MemoryTransport& wired;
    ImpairedTransport impaired;
    Transport& client;
    Heard at_server;
    Heard at_client;
    Seconds now = 0;
};

class BadLink : public ::testing::TestWithParam<bool> {};
INSTANTIATE_TEST_SUITE_P(InMemoryAndWrapped, BadLink, ::testing::Bool());

TEST_P(BadLink, AMessageTakesHalfTheRoundTrip) {
    Pair pair({.latency_ms = 100}, GetParam());
    const Seconds sent_at = pair.now;
    pair.client.send(0, Channel::state, Message{1});
    pair.network.server().send(0, Channel::state, Message{2});
    pair.run(1);
    EXPECT_THAT(pair.at_server.times, ::testing::ElementsAre(::testing::DoubleNear(sent_at + 0.05, 0.003)));
    EXPECT_THAT(pair.at_client.times, ::testing::ElementsAre(::testing::DoubleNear(sent_at + 0.05, 0.003)));
}

TEST_P(BadLink, ReliableMessagesComeOnceAndInOrderBeforeTheFarewell) {
    Pair pair({.latency_ms = 80, .jitter_ms = 40, .loss = 0.2, .duplicate = 0.2, .reorder = 0.2}, GetParam());
    std::vector<Message> sent;
    for (std::uint8_t i = 0; i < 40; ++i) {
        pair.network.server().send(0, Channel::control, sent.emplace_back(i * 100, i));
        pair.run(0.01);
    }
    pair.run(8);
    EXPECT_EQ(pair.network.server().status(0).unsent_bytes, 0);
    pair.network.server().send(0, Channel::control, sent.emplace_back(5, 5));
    pair.network.server().disconnect(0);
    pair.run(4);
    EXPECT_EQ(pair.at_client.messages, sent);
    EXPECT_GE(pair.at_client.disconnected_at, pair.at_client.times.back());
    EXPECT_LT(pair.at_client.disconnected_at, never);
    EXPECT_EQ(pair.at_server.disconnected_at, never);
}

TEST_P(BadLink, RepeatsBySeed) {
    const auto arrivals = [](std::uint64_t seed) {
        Pair pair({.jitter_ms = 30, .loss = 0.3}, GetParam(), seed);
        for (int i = 0; i < 200; ++i) {
            pair.client.send(0, Channel::state, Message{1});
            pair.run(0.005);
        }
        return pair.at_server.times;
    };
    EXPECT_EQ(arrivals(1), arrivals(1));
    EXPECT_NE(arrivals(1), arrivals(2));
    EXPECT_NEAR(static_cast<double>(arrivals(1).size()), 140, 20);
}

TEST(ImpairedTransport, ChangesWhileRunning) {
    Pair pair({.loss = 1}, true);
    pair.client.send(0, Channel::state, Message{1});
    pair.run(0.1);
    pair.impaired.conditions() = {};
    pair.client.send(0, Channel::state, Message{2});
    pair.run(0.001);
    EXPECT_THAT(pair.at_server.messages, ::testing::ElementsAre(Message{2}));
}

TEST(MemoryNetwork, OutlastsAShortBlackoutAndTimesOutInALongOne) {
    Pair pair({.blackouts = {{.at = 1, .seconds = 3}, {.at = 20, .seconds = 60}}});
    pair.run(40);
    EXPECT_NEAR(pair.at_server.disconnected_at, 20 + link::timeout, 0.6);
    EXPECT_NEAR(pair.at_client.disconnected_at, 20 + link::timeout, 0.6);
}

TEST(MemoryNetwork, ACallThatNobodyAnswersEnds) {
    const Pair pair({.loss = 1});
    EXPECT_NEAR(pair.at_client.disconnected_at, link::timeout, 0.01);
    EXPECT_EQ(pair.at_server.connected_at, never);
}

TEST(MemoryNetwork, ADownloadKeepsToTheCap) {
    Pair pair({.latency_ms = 50, .bandwidth_kbps = 2000});
    pair.network.server().send(0, Channel::bulk, Message(500'000));
    pair.run(10);
    EXPECT_THAT(pair.at_client.times, ::testing::ElementsAre(::testing::Gt(2.0)));
}

TEST(MemoryNetwork, CountsENetsHeaders) {
    Pair pair({});
    pair.run(0.1);
    const Traffic before = pair.wired.traffic();
    pair.client.send(0, Channel::state, Message(100));
    pair.run(0.01);
    EXPECT_EQ(pair.wired.traffic().bytes_sent - before.bytes_sent, 110);
    EXPECT_EQ(pair.network.server().traffic().bytes_received, pair.wired.traffic().bytes_sent);
}

TEST(MemoryNetwork, UsesAPeerIdAgain) {
    Pair pair({});
    pair.client.disconnect(0);
    pair.run(0.1);
    pair.network.connect().flush(pair.now);
    pair.run(0.1);
    EXPECT_GT(pair.at_server.connected_at, pair.at_server.disconnected_at);
    EXPECT_EQ(pair.network.server().status(0).address, "10.0.0.2");
}

TEST(MemoryNetwork, AClientThatIsRemovedBeforeItCallsLeavesNoPeer) {
    MemoryNetwork network;
    network.remove(network.connect());
    network.connect().flush(0);
    const std::optional<NetEvent> event = network.server().poll(1);
    ASSERT_TRUE(event);
    EXPECT_EQ(event->peer, 0);
}

}  // namespace
}  // namespace breakwater
