#pragma once

#include <numeric>
#include <vector>

#include "shared/math/box.h"

namespace breakwater::mapfile {

/// Within a quarter of a map unit.
inline bool nearly_touch(const Box& a, const Box& b) {
    return a.grown(1.0F / 128).overlaps(b);
}

/// Gathers the numbers below `count` into groups, by a relation that need not be transitive. Each group starts with
/// its lowest member, and the groups are in that order.
template <typename Joined>
std::vector<std::vector<int>> connected_groups(int count, Joined are_joined) {
    std::vector<std::vector<int>> groups;
    std::vector<int> loose(count);
    std::iota(loose.rbegin(), loose.rend(), 0);
    while (!loose.empty()) {
        std::vector<int> group{loose.back()};
        loose.pop_back();
        for (std::size_t next = 0; next < group.size(); ++next) {
            std::erase_if(loose, [&](int other) {
                const bool joins = are_joined(group[next], other);
                if (joins) {
                    group.push_back(other);
                }
                return joins;
            });
        }
        groups.push_back(std::move(group));
    }
    return groups;
}

}  // namespace breakwater::mapfile
