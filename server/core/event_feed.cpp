#include "server/core/event_feed.h"

#include "shared/net/packing.h"

namespace breakwater {
namespace {

constexpr float passing_reach = 14;
constexpr float lasting_reach = 70;

bool is_passing(EventKind kind) {
    return kind == EventKind::footstep || kind == EventKind::jump || kind == EventKind::land ||
           kind == EventKind::move_start || kind == EventKind::checkpoint || kind == EventKind::hurt ||
           kind == EventKind::ball_bounce;
}

bool only_the_server_decides(EventKind kind) {
    return kind == EventKind::hit || kind == EventKind::block || kind == EventKind::knockout ||
           kind == EventKind::ring_out || kind == EventKind::spawn || kind == EventKind::thrown ||
           kind == EventKind::ball_strike;
}

float reach_of(EventKind kind) {
    if (kind == EventKind::goal || kind == EventKind::ball_strike) {
        return INFINITY;
    }
    return is_passing(kind) ? passing_reach : lasting_reach;
}

}  // namespace

void EventFeed::update(std::span<const Event> events, int repeats) {
    passing_.clear();
    for (Entry& entry : lasting_) {
        ++entry.packed.age;
    }
    std::erase_if(lasting_, [repeats](const Entry& entry) { return entry.packed.age >= repeats; });
    for (const Event& event : events) {
        const bool passing = is_passing(event.kind);
        const float reach = reach_of(event.kind);
        (passing ? passing_ : lasting_)
            .push_back({event.position, reach * reach,
                        only_the_server_decides(event.kind) ? no_entity : event.owner, pack(event)});
    }
}

void EventFeed::select(EntityId viewer, const NeighbourIds& neighbours, Vec3 position, std::size_t most,
                       std::vector<PackedEvent>& selected) const {
    const auto is_news = [&](const Entry& entry) {
        // Viewers get their own events at any distance, as one who fell out of the world has respawned.
        const bool is_noticed =
            length_squared(entry.position - position) < entry.reach_squared || entry.packed.owner == viewer;
        return viewer == no_entity || (is_noticed && entry.predicted_by != viewer);
    };
    // The newest first, as the older ones were offered to earlier snapshots.
    for (auto entry = lasting_.rbegin(); entry != lasting_.rend() && selected.size() < most; ++entry) {
        if (is_news(*entry)) {
            selected.push_back(entry->packed);
        }
    }
    // Only one footstep or the like goes: in a crowd, another would not be heard. A neighbour's are predicted.
    const auto passing = std::find_if(passing_.rbegin(), passing_.rend(), [&](const Entry& entry) {
        return is_news(entry) && (entry.predicted_by == no_entity || !is_among(neighbours, entry.predicted_by));
    });
    if (passing != passing_.rend() && selected.size() < most) {
        selected.push_back(passing->packed);
    }
}

}  // namespace breakwater
