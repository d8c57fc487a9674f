#include "client/replay/recorded_roster.h"

#include <algorithm>

namespace breakwater {

void follow_roster(std::vector<RosterEntry>& roster, const RecordedFrame& frame, const RecordedKeyframe* keyframe) {
    if (keyframe != nullptr) {
        roster = keyframe->roster;
        std::ranges::stable_sort(roster, {}, &RosterEntry::id);
    }
    for (const RosterEntry& newcomer : frame.joined) {
        std::erase_if(roster, [&](const RosterEntry& entry) { return entry.id == newcomer.id; });
        roster.insert(std::ranges::upper_bound(roster, newcomer.id, {}, &RosterEntry::id), newcomer);
    }
    std::erase_if(roster, [&](const RosterEntry& entry) { return find_by_id(frame.views, entry.id) == nullptr; });
}

std::string name_in(std::span<const RosterEntry> roster, EntityId player) {
    const RosterEntry* entry = find_by_id(roster, player);
    return entry != nullptr ? entry->name : "";
}

}  // namespace breakwater
