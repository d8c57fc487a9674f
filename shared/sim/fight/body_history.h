#pragma once

#include <optional>
#include <vector>

#include "shared/sim/events.h"
#include "shared/sim/state.h"

namespace breakwater {

/// Where each player was on each of the last ticks, as clients drew them.
class BodyHistory {
public:
    /// More than the longest rewind at the highest tick rate.
    static constexpr int ticks_kept = 48;

    struct Body {
        Vec3 feet;
        bool crouched = false;
    };

    /// After each tick.
    void record(const State& state, const std::vector<Event>& events);

    /// A player as drawn `delay` steps of view_delay before the last recorded tick. Nothing if they have left, or
    /// have joined, spawned or teleported since then.
    [[nodiscard]] std::optional<Body> seen(EntityId player, int delay) const;

    /// On each axis, no player has gone further than this in `delay` and one tick more.
    [[nodiscard]] Vec3 furthest_travel(int delay) const;

    /// Whether the player who has this id now was there, and has not spawned, since before the last recorded tick.
    [[nodiscard]] bool is_same_life(EntityId player) const;

private:
    struct Track {
        std::array<Body, ticks_kept> bodies{};
        Tick unbroken_since = 0;
        Tick spawned_at = 0;
        std::optional<Tick> last_recorded;
        std::uint8_t warp_count = 0;
    };

    Tick tick_ = 0;
    std::vector<Track> tracks_;  ///< Indexed by player id.
    std::array<Vec3, ticks_kept> longest_steps_{};
};

}  // namespace breakwater
