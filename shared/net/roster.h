// Who is playing, and how the game stands.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "shared/sim/ids.h"

namespace breakwater {

constexpr std::size_t max_name_bytes = 32;
constexpr std::size_t max_chat_bytes = 200;

struct RosterEntry {
    EntityId id = no_entity;
    std::string name;
};

struct ScoreRow {
    EntityId id = no_entity;
    std::int32_t score = 0;
    std::string detail;  ///< The mode's own words, such as "best 0:41.250".

    bool operator==(const ScoreRow&) const = default;
};

/// A mode's report. Clients only show it, so a new mode needs no change to them.
struct Scoreboard {
    std::string headline;        ///< Such as "Round 2".
    std::vector<ScoreRow> rows;  ///< The leader first.

    bool operator==(const Scoreboard&) const = default;
};

struct ChatLine {
    std::string speaker;  ///< Empty for the server's own announcements.
    std::string text;
    /// The only team that hears the line, or 0 for everyone. From a client, any other value means its own team.
    std::uint8_t team = 0;
    /// It puts a highlight of the match's status in words, so a client that shows highlights can leave it out.
    bool is_highlight = false;
};

}  // namespace breakwater
