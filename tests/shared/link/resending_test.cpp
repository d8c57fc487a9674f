// The lab's link against the library that it models.
#include "shared/net/resending.h"

#include <gmock/gmock.h>

#include "shared/link/memory_network.h"
#include "shared/net/enet_internals.h"
#include "shared/os/endpoint.h"

namespace breakwater {
namespace {

constexpr int step_ms = 10;
constexpr int settling_ms = 2000;
constexpr int outage_ms = 7000;
const std::vector<std::uint8_t> long_message(500);

/// Two ENet hosts on loopback, with ENet's clock set by hand. A host reads only every `hop_ms`, which is the link's
/// delay. Returns when a message is sent, and sent again, in an outage.
std::vector<int> enets_sends(int hop_ms, bool is_limited) {
    using Host = std::unique_ptr<ENetHost, void (*)(ENetHost*)>;
    const ENetAddress here{ENET_HOST_TO_NET_32(loopback_address), 0};
    enet_time_set(1);
    const Host receiver(enet_host_create(&here, 1, 1, 0, 0), enet_host_destroy);
    const Host sender(enet_host_create(&here, 1, 1, 0, 0), enet_host_destroy);
    ENetPeer* peer = enet_host_connect(sender.get(), &receiver->address, 1, 0);
    const auto service = [](const Host& host) {
        for (ENetEvent event{}; enet_host_service(host.get(), &event, 0) > 0;) {
            enet_packet_destroy(event.packet);
        }
    };
    const auto send = [&](std::size_t bytes) {
        enet_peer_send(peer, 0, enet_packet_create(long_message.data(), bytes, ENET_PACKET_FLAG_RELIABLE));
    };
    int now = 0;
    for (int hop = 0; hop < 80; ++hop, now += hop_ms) {
        enet_time_set(1 + now);
        if (hop % 2 == 0 && hop < 78 && peer->state == ENET_PEER_STATE_CONNECTED) {
            send(1);
        }
        service(hop % 2 == 0 ? sender : receiver);
    }
    enet_peer_timeout(peer, 0, 2 * outage_ms, 2 * outage_ms);
    send(long_message.size());
    std::vector<int> times;
    for (int since = 0; since < outage_ms; since += step_ms) {
        enet_time_set(1 + now + since);
        if (is_limited) {
            enet_internals::limit_back_off(*peer);
        }
        sender->totalSentData = 0;
        service(sender);
        if (sender->totalSentData >= long_message.size()) {
            times.push_back(since);
        }
    }
    return times;
}

std::vector<int> models_sends(int hop_ms) {
    MemoryNetwork network;
    MemoryTransport& sender = network.connect({.latency_ms = 2.0 * hop_ms - 1});
    const auto step = [&](int ms) {
        while (sender.poll(ms / 1000.0) || network.server().poll(ms / 1000.0)) {
        }
    };
    int now = 0;
    for (; now < 80 * hop_ms + settling_ms; now += step_ms) {
        if (now % (2 * hop_ms) == 0 && now < 78 * hop_ms) {
            sender.send(0, Channel::control, std::span(long_message).first(1));
        }
        step(now);
    }
    sender.conditions().loss = 1;
    sender.send(0, Channel::control, long_message);
    std::vector<int> times;
    for (int since = 0; since < outage_ms; since += step_ms) {
        const std::uint64_t before = sender.traffic().bytes_sent;
        step(now + since);
        if (sender.traffic().bytes_sent - before >= long_message.size()) {
            times.push_back(since);
        }
    }
    return times;
}

int longest_gap(const std::vector<int>& times) {
    int longest = outage_ms - times.back();
    for (std::size_t index = 1; index < times.size(); ++index) {
        longest = std::max(longest, times[index] - times[index - 1]);
    }
    return longest;
}

TEST(Resending, EnetAloneWouldBeSilentForSecondsAfterAnOutage) {
    EXPECT_GT(longest_gap(enets_sends(40, false)), 2500);
}

TEST(Resending, TheLabsLinkBacksOffAsTheRealTransportDoes) {
    for (const int hop_ms : {20, 40, 150}) {
        const std::vector<int> real = enets_sends(hop_ms, true);
        const std::vector<int> modelled = models_sends(hop_ms);
        const double expected_ms = 1000 * longest_resend_wait(2 * hop_ms / 1000.0);
        // ENet keeps its round trip in whole milliseconds, and so its spread never quite dies away.
        EXPECT_NEAR(longest_gap(real), expected_ms, 40) << hop_ms;
        EXPECT_NEAR(longest_gap(modelled), expected_ms, 40) << hop_ms;
        EXPECT_NEAR(real.at(1), modelled.at(1), 20) << hop_ms;
        EXPECT_NEAR(real.at(2) - real.at(1), modelled.at(2) - modelled.at(1), 40) << hop_ms;
    }
}

}  // namespace
}  // namespace breakwater
