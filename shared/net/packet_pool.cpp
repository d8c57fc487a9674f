#include "shared/net/packet_pool.h"

#include <array>
#include <cstdlib>
#include <cstring>
#include <new>
#include <utility>

namespace breakwater {
namespace {

constexpr std::size_t size_step = 32;
constexpr std::size_t size_classes = 40;  ///< Enough for a datagram. A larger block is not kept.

/// Every client's inputs come at once, in small blocks. Snapshots are large, and leave 16 at a time. Keeping more
/// of those would make the pool creep, as each size in turn met its busiest tick. So it holds 1.8 MB at most.
constexpr int most_spare_blocks(std::size_t size_class) {
    return size_class * size_step < 256 ? 1024 : 16;
}

struct alignas(std::max_align_t) PoolBlock {
    std::size_t size_class = 0;
    PoolBlock* next = nullptr;
};

class SpareBlocks {
public:
    SpareBlocks() = default;
    SpareBlocks(const SpareBlocks&) = delete;
    SpareBlocks& operator=(const SpareBlocks&) = delete;

    ~SpareBlocks() {
        while (count_ > 0) {
            std::free(take());
        }
    }

    /// Null if there is none.
    PoolBlock* take() {
        if (count_ == 0) {
            return nullptr;
        }
        --count_;
        __builtin_prefetch(first_->next);
        return std::exchange(first_, first_->next);
    }

    bool keep(PoolBlock* block) {
        if (count_ == most_spare_blocks(block->size_class)) {
            return false;
        }
        ++count_;
        block->next = std::exchange(first_, block);
        return true;
    }

private:
    PoolBlock* first_ = nullptr;
    int count_ = 0;
};

thread_local std::array<SpareBlocks, size_classes> spare_blocks;

}  // namespace

void* take_block(std::size_t bytes) {
    const std::size_t size_class = bytes / size_step;
    PoolBlock* block = size_class < size_classes ? spare_blocks[size_class].take() : nullptr;
    if (block == nullptr) {
        void* memory = std::malloc(sizeof(PoolBlock) + (size_class + 1) * size_step);
        if (memory == nullptr) {
            return nullptr;
        }
        block = new (memory) PoolBlock{size_class};
    }
    // Zeroed, as ENet delivers a packet whose fragments leave gaps, and old memory in them could be echoed as chat.
    return std::memset(static_cast<void*>(block + 1), 0, bytes);
}

void return_block(void* memory) {
    if (memory == nullptr) {
        return;
    }
    PoolBlock* block = static_cast<PoolBlock*>(memory) - 1;
    if (block->size_class >= size_classes || !spare_blocks[block->size_class].keep(block)) {
        std::free(block);
    }
}

}  // namespace breakwater
