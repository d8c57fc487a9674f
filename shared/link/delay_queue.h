#pragma once

#include <algorithm>
#include <deque>
#include <limits>
#include <optional>

#include "shared/math/time.h"

namespace breakwater::link {

constexpr Seconds never = std::numeric_limits<Seconds>::infinity();

/// Things in flight. They come out in order of time, and in the order that they went in where times are equal.
template <class Item>
class DelayQueue {
public:
    void push(Seconds due, Item item) {
        const auto later = std::ranges::upper_bound(entries_, due, {}, &Entry::due);
        entries_.insert(later, {due, std::move(item)});
    }

    std::optional<Item> pop(Seconds now) {
        if (entries_.empty() || entries_.front().due > now) {
            return std::nullopt;
        }
        std::optional<Item> item = std::move(entries_.front().item);
        entries_.pop_front();
        return item;
    }

    [[nodiscard]] Seconds next_due() const { return entries_.empty() ? never : entries_.front().due; }

private:
    struct Entry {
        Seconds due;
        Item item;
    };

    std::deque<Entry> entries_;
};

}  // namespace breakwater::link
