#include "shared/net/packet_pool.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <span>

#include "shared/math/random.h"

namespace breakwater {
namespace {

TEST(PacketPool, BlocksOfAnySizeNeverShareMemory) {
    Random random(1);
    std::array<std::span<char>, 50> held{};
    for (int round = 0; round < 3000; ++round) {
        const auto slot = static_cast<char>(random.below(held.size()));
        std::span<char>& block = held[slot];
        ASSERT_EQ(std::ranges::count(block, slot), std::ssize(block));
        return_block(block.data());
        const std::size_t bytes = random.below(1500);
        block = {static_cast<char*>(take_block(bytes)), bytes};
        std::ranges::fill(block, slot);
    }
    for (const std::span<char> block : held) {
        return_block(block.data());
    }
}

}  // namespace
}  // namespace breakwater
