#include "client/prediction/event_filter.h"

namespace breakwater {
namespace {

/// A correction can shift an event by a tick or two. Nothing that a body does repeats so soon.
constexpr Tick same_event_ticks = 2;

/// Of each list. A bot never takes its events, and a faulty server could send any number.
constexpr std::size_t most_kept_events = 512;

/// A blow is one effect, whether it was foreseen to land and was then blocked, or the reverse.
EventKind effect_of(EventKind kind) {
    return kind == EventKind::block ? EventKind::hit : kind;
}

}  // namespace

void EventFilter::keep(std::vector<Entry>& list, const Entry& entry) {
    if (list.size() == most_kept_events) {
        list.erase(list.begin(), list.begin() + most_kept_events / 2);
    }
    list.push_back(entry);
}

void EventFilter::add_new(Tick tick, const Event& event) {
    keep(heard_, {tick, event});
    keep(waiting_, {tick, event});
}

void EventFilter::add_replayed(Tick tick, const Event& event) {
    if (!was_heard(tick, event, true)) {
        add_new(tick, event);
    }
}

void EventFilter::add_reported(Tick tick, const Event& event, Tick due_tick) {
    if (!was_heard(tick, event, false)) {
        keep(waiting_, {tick, event, due_tick});
    }
    // A blow is foreseen on each of its active ticks, so even a repeat is noted.
    keep(heard_, {tick, event});
}

bool EventFilter::was_heard(Tick tick, const Event& event, bool is_numbered) {
    return std::ranges::any_of(heard_, [&](const Entry& entry) {
        return entry.event.owner == event.owner && effect_of(entry.event.kind) == effect_of(event.kind) &&
               entry.event.other == event.other &&
               (std::abs(entry.tick - tick) <= same_event_ticks ||
                (is_numbered && entry.event.number == event.number));
    });
}

std::vector<ShownEvent> EventFilter::take(double drawn_tick) {
    std::vector<ShownEvent> due;
    std::erase_if(waiting_, [&](const Entry& entry) {
        const bool is_due = static_cast<double>(entry.due_tick) <= drawn_tick;
        if (is_due) {
            due.push_back({entry.event, entry.tick});
        }
        return is_due;
    });
    return due;
}

void EventFilter::forget_before(Tick tick) {
    std::erase_if(heard_, [tick](const Entry& entry) { return entry.tick < tick; });
}

}  // namespace breakwater
