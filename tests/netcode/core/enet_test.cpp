#include "server/modes/modes.h"
#include "shared/net/enet_transport.h"
#include "shared/os/clock.h"
#include "shared/os/sockets.h"
#include "shared/sim/fields.h"
#include "tests/netcode/core/fixtures.h"

namespace breakwater {
namespace {

/// The real cores over real sockets on loopback. The cores are handed virtual time, so a busy machine changes
/// nothing.
class OverEnet : public ::testing::Test {
protected:
    static MatchSetup sandbox() {
        MatchSetup setup = match_on(yard());
        setup.mode = make_mode("sandbox", {});
        return setup;
    }

    void run_for(Seconds seconds, Seconds longest_frame = 0.001) {
        for (const Seconds end = now + seconds; now < end; now += 0.001) {
            if (now >= next_tick) {
                server.tick(now);
                next_tick += 1.0 / 60;
            }
            if (now >= next_frame) {
                client.update(now);
                next_frame = now + random.between(0, static_cast<float>(longest_frame));
            }
        }
    }

    [[nodiscard]] bool is_exact() const {
        const State& truth = server.simulation().state();
        const PlayerState* predicted = client.predicted_player(truth.tick);
        return predicted != nullptr && identical(*predicted, truth.players.at(0));
    }

    std::unique_ptr<EnetTransport> listener = EnetTransport::listen({loopback_address, 0}, 4);
    std::unique_ptr<EnetTransport> connection = EnetTransport::connect(listener->local_endpoint());
    std::shared_ptr<Controller> controller = restless();
    Server server{*listener, {}, sandbox()};
    Client client{*connection, *controller, {}};
    Random random{1};
    Seconds now = 0;
    Seconds next_tick = 0;
    Seconds next_frame = 0;
};

TEST_F(OverEnet, AMinuteNeedsNoCorrectionAndAShoveNeedsOne) {
    run_for(62);
    ASSERT_EQ(client.phase(), ClientPhase::playing) << client.end_reason();
    EXPECT_EQ(client.stats().corrections, 0);
    EXPECT_EQ(server.players().at(0).missed_inputs, 0);
    EXPECT_LT(connection->traffic().bytes_sent / 62, 6000);

    server.queue({CommandKind::shove, client.id(), {5, 0, 2}});
    run_for(2);
    EXPECT_EQ(client.stats().corrections, 1);
    EXPECT_TRUE(is_exact());
}

TEST_F(OverEnet, UnevenFramesLoseNoSnapshotOrInput) {
    run_for(3, 0.03);
    client.reset_stats();
    run_for(10, 0.03);
    EXPECT_GE(client.stats().snapshots, 598);
    EXPECT_GE(client.stats().ticks, 596);
    EXPECT_EQ(client.stats().snapshots_lost, 0);
    EXPECT_EQ(client.stats().corrections, 0);
}

/// ENet's throttle goes by the real round trip of reliable messages, so this one takes real time.
TEST(EnetThrottle, DropsNothingThoughFramesVaryFrom1To30Milliseconds) {
    const auto server = EnetTransport::listen({loopback_address, 0}, 1);
    const auto client = EnetTransport::connect(server->local_endpoint());
    const std::array ends{server.get(), client.get()};
    const std::array<std::uint8_t, 40> message{};
    std::array<bool, 2> is_connected{};
    int sent = 0;
    int received = 0;
    const auto frame = [&](std::size_t end, Seconds length, int messages) {
        sleep_until(steady_now() + length);
        while (const auto event = ends[end]->poll(steady_now())) {
            is_connected[end] = true;
            received += event->kind == NetEvent::Kind::message && event->channel == Channel::state ? 1 : 0;
        }
        for (int count = 0; count < messages && is_connected[end]; ++count, ++sent) {
            ends[end]->send(0, Channel::state, message);
            ends[end]->send(0, Channel::control, message);
        }
        ends[end]->flush(steady_now());
    };
    Random random(1);
    for (std::size_t count = 0; count < 40; ++count) {
        frame(count % 2, count < 10 ? 0.002 : random.between(0.001F, 0.03F), 4);
    }
    for (std::size_t count = 0; count < 1000 && received < sent; ++count) {
        frame(count % 2, 0.001, 0);
    }
    EXPECT_GT(sent, 100);
    EXPECT_EQ(received, sent);
}

TEST_F(OverEnet, StrayDatagramsDisturbNobody) {
    const UdpSocket stranger({loopback_address, 0});
    run_for(3);
    for (const std::size_t size : {1, 4, 100, 1400, 5000, 60000}) {
        stranger.send(listener->local_endpoint(), std::string(size, '\xFF'));
        stranger.send(listener->local_endpoint(), std::string(size, '\x01'));
        run_for(0.1);
    }
    EXPECT_EQ(server.players().at(0).missed_inputs, 0);
    EXPECT_TRUE(is_exact());
}

TEST_F(OverEnet, ATakenPortIsNamed) {
    EXPECT_THAT([&] { EnetTransport::listen(listener->local_endpoint(), 1); },
                ::testing::ThrowsMessage<std::runtime_error>(HasSubstr(to_string(listener->local_endpoint()))));
}

}  // namespace
}  // namespace breakwater
