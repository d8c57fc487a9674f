// The file that holds a course's best times: how it is named, read and written.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "shared/math/time.h"
#include "shared/sim/rules.h"

namespace breakwater {

constexpr int best_times_version = 1;
constexpr std::size_t max_splits = 32;

struct BestTime {
    std::string name;
    Tick ticks = 0;
    /// The fingerprint of its owner. A time from release 0.1.0, or from a plain client, has only its name.
    std::string key;
    /// The ticks to each checkpoint between the start and the finish, as far as max_splits. Older times have none.
    std::vector<Tick> splits;

    bool operator==(const BestTime&) const = default;
};

/// Throws InputError with the file and line.
std::vector<BestTime> parse_best_times(std::string_view bytes, std::string_view file);
std::string best_times_to_toml(const std::vector<BestTime>& times);

/// Files are named by this, so it must give the same in every release. It leaves out what a release may change
/// without changing the race: settings at their built-in values, such as new ones, the moves' comments and
/// descriptions, and all that is about the ball or the throw.
std::uint64_t hash_of_rules(const Rules& rules);

}  // namespace breakwater
