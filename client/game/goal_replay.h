#pragma once

#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "client/game/scene.h"
#include "shared/net/match_status.h"

namespace breakwater {

/// Replays each goal slowly while the teams wait for the kick-off. It keeps the last seconds that this client drew,
/// so it needs nothing more from the server. It is timed by the game's ticks, not by a clock.
class GoalReplay {
public:
    /// Call for each scene of the live game, with the new events.
    void follow(const WorldView& live, std::span<const Event> events, const MatchStatus& status);

    [[nodiscard]] bool is_showing() const { return shown_.has_value(); }

    /// The events replayed between the last two calls of follow().
    [[nodiscard]] const std::vector<Event>& events() const { return events_; }

    /// Turns the live game's scene into the replay's, while that is showing.
    void fill(Scene& scene) const;

private:
    struct Still {
        double tick = 0;  ///< Includes the fraction of a tick.
        WorldView world;
        std::vector<Event> events;
    };

    /// The tick that is being shown again, and how fast.
    struct Place {
        double tick = 0;
        double pace = 1;
    };

    void note_goal(const MatchStatus& status);
    void keep(const WorldView& live, std::span<const Event> events);
    [[nodiscard]] std::optional<Place> place_at(const WorldView& live) const;
    void collect_events(double from, double to);

    std::deque<Still> stills_;       ///< One for each tick, the oldest first.
    std::optional<Highlight> goal_;  ///< The goal that is being celebrated.
    std::optional<Place> shown_;
    std::vector<Event> events_;
};

}  // namespace breakwater
