#include "shared/net/fragment_guard.h"

#include <enet/enet.h>
#include <gtest/gtest.h>

#include <vector>

namespace breakwater {
namespace {

using Datagram = std::vector<std::uint8_t>;

Datagram operator+(Datagram first, const Datagram& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// One byte of a packet of two.
Datagram fragment_of(std::uint8_t count, std::uint8_t command = ENET_PROTOCOL_COMMAND_SEND_FRAGMENT) {
    return {command, 1, 0, 1, 0, 1, 0, 1, 0, 0, 0, count, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 7};
}

TEST(FragmentGuard, FindsAFalseFragmentAfterAnyCommandButNotInsideOnesData) {
    const Datagram lookalike = fragment_of(3);
    const auto size = static_cast<std::uint8_t>(lookalike.size());
    for (const Datagram& header : {Datagram{0, 0}, Datagram{0x80, 0, 0xFF, 0xFF}}) {
        for (const Datagram& before :
             {Datagram{}, Datagram{ENET_PROTOCOL_COMMAND_ACKNOWLEDGE, 0, 0, 0, 0, 0, 0, 0}, fragment_of(2),
              Datagram{ENET_PROTOCOL_COMMAND_SEND_RELIABLE | 0x80, 1, 0, 1, 0, size} + lookalike,
              Datagram{ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE, 1, 0, 1, 0, 1, 0, size} + lookalike,
              Datagram{ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED | 0x40, 1, 0, 1, 0, 1, 0, size} + lookalike}) {
            for (const std::uint8_t command :
                 {ENET_PROTOCOL_COMMAND_SEND_FRAGMENT, ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT}) {
                EXPECT_FALSE(has_impossible_fragment(header + before + fragment_of(2, command)));
                EXPECT_TRUE(has_impossible_fragment(header + before + fragment_of(3, command)));
            }
        }
    }
}

}  // namespace
}  // namespace breakwater
