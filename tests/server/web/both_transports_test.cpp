#include "server/web/both_transports.h"

#include <gmock/gmock.h>

#include <array>
#include <deque>

namespace breakwater::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

/// Gives a message from each of `senders`, and notes what is asked of it.
struct NotingTransport final : Transport {
    std::optional<NetEvent> poll(Seconds /*now*/) override {
        if (senders.empty()) {
            ++empty_polls;
            return std::nullopt;
        }
        const NetEvent event{.peer = senders.front()};
        senders.pop_front();
        return event;
    }

    void send(PeerId peer, Channel /*channel*/, Bytes /*message*/) override { sent_to.push_back(peer); }
    void flush(Seconds /*now*/) override { ++flushes; }
    void disconnect(PeerId peer) override { disconnected.push_back(peer); }
    [[nodiscard]] PeerStatus status(PeerId peer) const override { return {std::to_string(peer), 0, carrier}; }
    [[nodiscard]] Traffic traffic() const override { return {sent_to.size(), 10}; }

    Carrier carrier = Carrier::direct;
    std::deque<PeerId> senders;
    std::vector<PeerId> sent_to;
    std::vector<PeerId> disconnected;
    int flushes = 0;
    int empty_polls = 0;
};

class TwoPorts : public ::testing::Test {
public:
    static constexpr PeerId guest = BothTransports::first_web_peer;

    std::vector<PeerId> drain() {
        std::vector<PeerId> senders;
        while (const std::optional<NetEvent> event = both.poll(0)) {
            senders.push_back(event->peer);
        }
        return senders;
    }

    NotingTransport game;
    NotingTransport web;
    BothTransports both{game, web};
};

TEST_F(TwoPorts, AFloodOnOneDoesNotKeepTheOtherWaiting) {
    game.senders = {1, 2};
    web.senders = {0, 0, 0, 0};
    EXPECT_THAT(drain(), ElementsAre(guest, 1, guest, 2, guest, guest));
}

TEST_F(TwoPorts, APortThatIsDrainedIsNotAskedAgainUntilTheNextTick) {
    web.senders = {0, 0, 0};
    drain();
    EXPECT_EQ(game.empty_polls, 1);

    // A tick that has had its fill of events stops before the end.
    web.senders = {0, 0, 0};
    ASSERT_TRUE(both.poll(0) && both.poll(0));
    both.flush(0);
    game.senders = {5};
    EXPECT_THAT(drain(), ::testing::UnorderedElementsAre(5, guest));
}

TEST_F(TwoPorts, PeersWithOneNumberStayApart) {
    web.carrier = Carrier::web;
    both.send(guest + 3, Channel::control, std::array<std::uint8_t, 1>{});
    both.disconnect(3);
    both.flush(0);
    EXPECT_THAT(web.sent_to, ElementsAre(3));
    EXPECT_THAT(game.sent_to, IsEmpty());
    EXPECT_THAT(game.disconnected, ElementsAre(3));
    EXPECT_THAT(web.disconnected, IsEmpty());
    EXPECT_EQ(both.status(3).carrier, Carrier::direct);
    EXPECT_EQ(both.status(guest + 3).carrier, Carrier::web);
    EXPECT_EQ(both.status(guest + 3).address, "3");
    EXPECT_EQ(game.flushes * web.flushes, 1);
    EXPECT_EQ(both.traffic().bytes_sent, 1);
    EXPECT_EQ(both.traffic().bytes_received, 20);
}

}  // namespace
}  // namespace breakwater::testing
