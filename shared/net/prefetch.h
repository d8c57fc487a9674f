// Between ticks, the records of many players fall out of the cache. Asking for them ahead lets their misses
// overlap.
#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <vector>

namespace breakwater {

template <class Item>
void prefetch(const Item* first, std::size_t count = 1) {
    constexpr std::size_t cache_line = 64;
    const std::size_t size = count * sizeof(Item);
    // One step further than the size, as the items may begin in the middle of a line.
    for (std::size_t offset = 0; offset < size + cache_line - 1; offset += cache_line) {
        __builtin_prefetch(reinterpret_cast<const std::byte*>(first) + std::min(offset, size));
    }
    asm volatile("");  // Without it g++ finds that a caller has no effect, and drops the call.
}

/// Visits each item while prefetching the next. A thousand members do not stay in the cache even within a tick.
template <class Item, class Visit>
void for_each_prefetched(const std::vector<std::unique_ptr<Item>>& items, const Visit& visit) {
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (index + 1 < items.size()) {
            prefetch(items[index + 1].get());
        }
        visit(*items[index]);
    }
}

}  // namespace breakwater
