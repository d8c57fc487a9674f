#pragma once

#include <optional>
#include <string>

#include "shared/replay/block_file.h"

namespace breakwater {

/// The first tick whose hash is not the recorded one.
struct Divergence {
    int match = 0;  ///< Counted from 1.
    Tick tick = 0;
    Seconds time = 0;  ///< Into the replay, as playback counts it.
    std::string detail;
    bool other_rules = false;  ///< The build that recorded it had another fingerprint.
    std::string recorded_version;
};

struct Verification {
    int matches = 0;
    std::int64_t ticks = 0;  ///< Re-simulated, and found equal.
    Seconds seconds = 0;     ///< Of the whole replay, up to any divergence.
    /// The ticks of a match that was under way when recording began: a replay holds no state to start it from.
    std::int64_t unverifiable_ticks = 0;
    std::optional<Divergence> divergence;
};

/// Re-simulates a replay from its inputs, as far as it goes. Throws InputError if a block is damaged, or if this
/// build cannot load a match's map, settings or moves.
Verification verify_replay(BlockFile& file);

}  // namespace breakwater
