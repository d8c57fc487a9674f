#pragma once

#include <span>
#include <string>
#include <vector>

#include "shared/replay/replay_block.h"

namespace breakwater {

/// Updates a roster, sorted by id, to `frame`. Without a keyframe, the roster must be that of the frame before.
void follow_roster(std::vector<RosterEntry>& roster, const RecordedFrame& frame, const RecordedKeyframe* keyframe);

/// Empty for a player who is not in the roster.
std::string name_in(std::span<const RosterEntry> roster, EntityId player);

}  // namespace breakwater
