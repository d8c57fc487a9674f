#pragma once

#include <optional>
#include <vector>

#include "client/prediction/shown_event.h"

namespace breakwater {

/// Lets each effect through once, though it may be predicted, stepped again many times, and then reported by the
/// server. It withdraws a hit, a block, a throw or a strike on the ball that turns out not to have happened.
class EventFilter {
public:
    /// Where the picture stands, in ticks.
    struct Times {
        Tick present = 0;    ///< Of the bodies that the client simulates.
        double drawn = 0;    ///< Of the rest.
        Tick confirmed = 0;  ///< The newest snapshot.
    };

    /// The ticks from this one on are about to be given again, as a rewind may have changed them.
    void doubt_from(Tick tick, Tick present);

    /// An event from a tick that the picture has reached. It is known by its number, even if a rewind moves it far.
    void add_predicted(Tick tick, const Event& event);

    /// From the server, and known only by who, what and when. It waits until its tick is drawn: in the present if
    /// it concerns a simulated body, and otherwise in the past.
    void add_reported(Tick tick, const Event& event, bool is_in_present);

    /// Appends the effects that are due, and the withdrawals.
    void release(const Times& times, std::vector<ShownEvent>& shown);

private:
    struct Entry {
        Tick tick = 0;
        Event event;
        bool is_numbered = false;   ///< It was predicted at some time.
        bool is_predicted = false;  ///< The latest stepping of its tick gave it.
        bool is_reported = false;
        bool is_in_present = true;
        bool is_shown = false;
        bool is_disproved = false;
        bool had_its_chance = false;  ///< A snapshot came that would have reported it.
        Tick doubted_at = 0;          ///< The present tick when it was last predicted.
    };

    /// The entry of the same fighters and kind for which `matches` holds, and whose tick is nearest, or null.
    template <class Matches>
    Entry* nearest(Tick tick, const Event& event, const Matches& matches);

    Entry& add(Tick tick, const Event& event);
    [[nodiscard]] static bool has_turned_out_false(const Entry& entry, const Times& times);

    std::vector<Entry> entries_;
};

}  // namespace breakwater
