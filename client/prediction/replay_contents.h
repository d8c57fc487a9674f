// A replay's table of contents, as plain data. Times are seconds into the replay.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "shared/math/time.h"

namespace breakwater {

/// One match.
struct ReplayChapter {
    Seconds start = 0;
    std::string title;  ///< Such as "brawl on pier".

    bool operator==(const ReplayChapter&) const = default;
};

struct ReplayMark {
    enum class Kind : std::uint8_t { knockout, goal };

    Seconds time = 0;
    Kind kind = Kind::knockout;
    std::uint8_t team = 0;  ///< Whom a goal counts for.
    std::string text;       ///< Such as "Ann knocks out Bo".

    bool operator==(const ReplayMark&) const = default;
};

/// Each list is in order of time.
struct ReplayContents {
    std::vector<ReplayChapter> chapters;
    std::vector<ReplayMark> marks;
};

/// A jump to a mark lands this long before it, to show how it came about.
constexpr Seconds mark_lead_in = 3;

enum class ReplayJump : std::uint8_t { previous_chapter, next_chapter, previous_mark, next_mark };

/// Where a jump from `position` lands, or nothing if there is nowhere to go. A jump back from just after a place
/// goes to the one before it, as a CD player's does.
std::optional<Seconds> landing_of(ReplayJump jump, const ReplayContents& contents, Seconds position);

/// Where to seek to see a mark.
Seconds landing_of(const ReplayMark& mark, const ReplayContents& contents);

}  // namespace breakwater
