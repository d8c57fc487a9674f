#pragma once

#include <span>
#include <string>
#include <vector>

#include "shared/replay/replay_block.h"

namespace breakwater {

/// Moves a roster, which is in order of id, on to a frame from the one before it. With its keyframe, from any.
void follow_roster(std::vector<RosterEntry>& roster, const RecordedFrame& frame, const RecordedKeyframe* keyframe);

/// Empty for a player who is not in it.
std::string name_in(std::span<const RosterEntry> roster, EntityId player);

}  // namespace breakwater
