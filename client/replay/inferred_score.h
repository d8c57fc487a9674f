// Older recordings hold no status. Their scores follow from their knockouts, and from what the server announced.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "shared/net/match_status.h"
#include "shared/replay/replay_block.h"

namespace breakwater {

/// Players are identified by name, as an id is reused after its player leaves.
struct ScoreChange {
    enum class Kind : std::uint8_t { defeat, round_begun, round_won, match_won, finish };

    Kind kind = Kind::defeat;
    Tick tick = 0;
    std::string winner;  ///< Empty for a fall that nobody caused.
    std::string loser;
    int figure = 0;  ///< The round's number, or a finisher's ticks.
};

/// Appends what a frame tells of the score. `tick` is the frame's own.
void infer_changes(const RecordedFrame& frame, Tick tick, std::span<const RosterEntry> roster,
                   std::vector<ScoreChange>& changes);

/// How one match stood after `changes`, by the rules of release 0.1.0's modes. A round's time limit was not
/// recorded, so its clock counts up.
MatchStatus inferred_status(std::span<const ScoreChange> changes, std::span<const RosterEntry> roster,
                            std::string_view mode, int tick_rate);

}  // namespace breakwater
