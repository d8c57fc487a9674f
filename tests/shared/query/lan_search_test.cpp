#include "shared/query/lan_search.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>

namespace breakwater {
namespace {

/// One port of a server that challenges, and then answers.
struct QueriedPort {
    a2s::ServerInfo info;
    UdpSocket socket{{loopback_address, 0}};

    void answer() const {
        wait_until_ready(std::array{socket.descriptor()}, {}, 0.005);
        while (const std::optional<Datagram> query = socket.receive()) {
            const bool proven = a2s::decode_request(query->bytes)->challenge == 42;
            socket.send(query->from, proven ? a2s::encode_info(info) : a2s::encode_challenge(42));
        }
    }
};

TEST(LanSearch, ListsEachServerOnceByNameUntilItFallsSilent) {
    const std::array<QueriedPort, 3> ports{{{{.name = "two addresses", .instance = 1}},
                                            {{.name = "two addresses", .instance = 1}},
                                            {{.name = "another", .instance = 2}}}};
    LanSearch search(
        {ports[0].socket.local_endpoint(), ports[1].socket.local_endpoint(), ports[2].socket.local_endpoint()});
    for (int round = 0; round < 5; ++round) {
        search.poll(100);
        std::ranges::for_each(ports, &QueriedPort::answer);
    }
    ASSERT_EQ(search.servers().size(), 2U);
    EXPECT_EQ(search.servers()[0].endpoint, ports[2].socket.local_endpoint());
    EXPECT_EQ(search.servers()[1].info.name, "two addresses");

    search.poll(103);
    EXPECT_EQ(search.servers().size(), 2U);
    search.poll(104);
    EXPECT_TRUE(search.servers().empty());
}

}  // namespace
}  // namespace breakwater
