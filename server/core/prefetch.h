#pragma once

#include <cstddef>
#include <memory>
#include <vector>

namespace breakwater {

/// Visits each item while prefetching the next. With a thousand members, none stays in the cache between ticks.
template <class Item, class Visit>
void for_each_prefetched(const std::vector<std::unique_ptr<Item>>& items, const Visit& visit) {
    constexpr std::size_t cache_line = 64;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (index + 1 < items.size()) {
            const auto* next = reinterpret_cast<const std::byte*>(items[index + 1].get());
            for (std::size_t offset = 0; offset < sizeof(Item); offset += cache_line) {
                __builtin_prefetch(next + offset);
            }
        }
        visit(*items[index]);
    }
}

}  // namespace breakwater
