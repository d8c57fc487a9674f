#pragma once

#include <string>
#include <vector>

#include "shared/net/match_status.h"

namespace breakwater {

/// Who has won how many of the evening's matches. A player is a key and a name, as one key may fill two seats, and
/// keeps their row when they leave and come back.
class Tally {
public:
    /// With no result for this long, the evening is over.
    static constexpr Seconds longest_pause = 4 * 3600;
    static constexpr std::size_t most_rows = 1024;

    void add(const std::string& key, const std::string& name, bool has_won, Seconds now);
    void rename(const std::string& key, const std::string& old_name, const std::string& new_name);

    /// The leaders first: the most wins, and then the fewest matches.
    [[nodiscard]] std::vector<TallyRow> leaders(Seconds now) const;

private:
    struct Entry {
        std::string key;
        TallyRow row;
    };

    /// Removes the player's entry and returns it, or a new one.
    Entry take(const std::string& key, const std::string& name);

    std::vector<Entry> entries_;  ///< The one who played longest ago first.
    Seconds last_result_at_ = 0;
};

}  // namespace breakwater
