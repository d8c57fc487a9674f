#pragma once

#include <vector>

#include "client/prediction/shown_event.h"

namespace breakwater {

/// Lets each effect through once, though it may be predicted, re-simulated and then reported by the server.
class EventFilter {
public:
    /// From a tick that is stepped for the first time.
    void add_new(Tick tick, const Event& event);

    /// From a tick that is stepped again, where the event's number names it.
    void add_replayed(Tick tick, const Event& event);

    /// Reported or foreseen, and known only by who, what and when. It waits until `due_tick` is drawn.
    void add_reported(Tick tick, const Event& event, Tick due_tick);

    /// The effects that are due.
    std::vector<ShownEvent> take(double drawn_tick);

    void forget_before(Tick tick);

private:
    struct Entry {
        Tick tick = 0;
        Event event;
        Tick due_tick = 0;
    };

    static void keep(std::vector<Entry>& list, const Entry& entry);
    bool was_heard(Tick tick, const Event& event, bool is_numbered);

    std::vector<Entry> heard_;
    std::vector<Entry> waiting_;
};

}  // namespace breakwater
