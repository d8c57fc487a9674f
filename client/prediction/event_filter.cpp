#include "client/prediction/event_filter.h"

#include <algorithm>

namespace breakwater {
namespace {

/// A correction can shift an event by a tick or two. Nothing that a body does repeats so soon.
constexpr Tick same_event_ticks = 2;

/// A blow's tick depends on two players' inputs, so a correction can shift it further.
constexpr Tick same_blow_ticks = 8;

/// The server repeats a blow in this many snapshots.
constexpr Tick report_ticks = 3;

constexpr Tick event_memory_ticks = 30;

/// A limit, as a faulty server could send any number of events.
constexpr std::size_t most_kept_events = 512;

/// Events that score are shown only on the server's word, as a wrong one could not be taken back gracefully.
bool must_be_confirmed(EventKind kind) {
    return kind == EventKind::knockout || kind == EventKind::ring_out || kind == EventKind::goal;
}

/// The server reports each of these to everyone near, so one that it does not report did not happen.
bool is_judged(EventKind kind) {
    return is_blow(kind) || kind == EventKind::thrown || kind == EventKind::ball_strike;
}

}  // namespace

template <class Matches>
EventFilter::Entry* EventFilter::nearest(Tick tick, const Event& event, const Matches& matches) {
    Entry* found = nullptr;
    for (Entry& entry : entries_) {
        const Tick gap = std::abs(entry.tick - tick);
        if (entry.event.owner == event.owner && entry.event.kind == event.kind &&
            entry.event.other == event.other && !entry.is_disproved && matches(entry, gap) &&
            (found == nullptr || gap < std::abs(found->tick - tick))) {
            found = &entry;
        }
    }
    return found;
}

EventFilter::Entry& EventFilter::add(Tick tick, const Event& event) {
    if (is_blow(event.kind)) {
        // A hit that is now a block, or the reverse, gives way to this one.
        Event opposite = event;
        opposite.kind = event.kind == EventKind::hit ? EventKind::block : EventKind::hit;
        if (Entry *wrong = nearest(tick, opposite, [](const Entry& entry, Tick gap) {
                return !entry.is_reported && gap <= same_event_ticks;
            })) {
            wrong->is_disproved = true;
        }
    }
    if (entries_.size() == most_kept_events) {
        entries_.erase(entries_.begin(), entries_.begin() + most_kept_events / 2);
    }
    return entries_.emplace_back(Entry{tick, event});
}

void EventFilter::doubt_from(Tick tick, Tick present) {
    for (Entry& entry : entries_) {
        if (entry.tick >= tick && entry.is_predicted) {
            entry.is_predicted = false;
            entry.doubted_at = present;
        }
    }
}

void EventFilter::add_predicted(Tick tick, const Event& event) {
    if (must_be_confirmed(event.kind)) {
        return;
    }
    Entry* known = nearest(tick, event, [&](const Entry& entry, Tick gap) {
        return (entry.is_numbered && entry.event.number == event.number) ||
               (!entry.is_predicted && gap <= same_event_ticks);
    });
    Entry& entry = known != nullptr ? *known : add(tick, event);
    entry.tick = entry.is_reported ? entry.tick : tick;
    entry.event.number = event.number;
    entry.is_numbered = entry.is_predicted = entry.is_in_present = true;
}

void EventFilter::add_reported(Tick tick, const Event& event, bool is_in_present) {
    Entry* known = nearest(tick, event, [&](const Entry& entry, Tick gap) {
        return gap <= (is_judged(event.kind) && !entry.is_reported ? same_blow_ticks : same_event_ticks);
    });
    Entry& entry = known != nullptr ? *known : add(tick, event);
    entry.tick = tick;
    entry.is_reported = true;
    entry.is_in_present = known != nullptr ? entry.is_in_present : is_in_present;
}

bool EventFilter::has_turned_out_false(const Entry& entry, const Times& times) {
    if (!is_judged(entry.event.kind) || entry.is_reported) {
        return false;
    }
    // A rewind may only have put the blow off to a tick that the picture has not reached.
    const bool is_gone = !entry.is_predicted && times.present - entry.doubted_at >= same_event_ticks;
    return entry.is_disproved || is_gone || (entry.had_its_chance && times.confirmed - entry.tick >= report_ticks);
}

void EventFilter::release(const Times& times, std::vector<ShownEvent>& shown) {
    std::erase_if(entries_, [&](const Entry& entry) {
        const bool is_false = has_turned_out_false(entry, times);
        if (is_false && entry.is_shown) {
            shown.push_back({entry.event, entry.tick, true});
        }
        return is_false || (entry.is_shown && entry.tick < times.confirmed - event_memory_ticks);
    });
    for (Entry& entry : entries_) {
        entry.had_its_chance |= times.confirmed >= entry.tick && times.confirmed < entry.tick + report_ticks;
        const double reached = entry.is_in_present ? static_cast<double>(times.present) : times.drawn;
        if (!entry.is_shown && static_cast<double>(entry.tick) <= reached) {
            entry.is_shown = true;
            shown.push_back({entry.event, entry.tick});
        }
    }
}

}  // namespace breakwater
