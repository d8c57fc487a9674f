#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "shared/sim/events.h"
#include "shared/sim/state.h"

namespace breakwater {

/// Where each player was on each of the last ticks, as clients drew them. A tick may be recorded again, as after a
/// rewind, and the history then ends at that tick.
class BodyHistory {
public:
    /// More than `fight.max_rewind` allows at the highest tick rate.
    static constexpr int longest_rewind_ticks = 48;

    struct PastBox {
        Vec3 feet;
        bool crouched = false;
    };

    explicit BodyHistory(int ticks_kept = longest_rewind_ticks) : frames_(ticks_kept) {}

    /// After each tick.
    void record(const State& state, const std::vector<Event>& events);

    /// A player as drawn `delay` steps of view_delay before the last recorded tick. Nothing if they have left, or
    /// have joined, spawned or teleported since then.
    [[nodiscard]] std::optional<PastBox> seen(EntityId player, int delay) const;

    /// On each axis, no player has gone further than this in `delay` and one tick more.
    [[nodiscard]] Vec3 furthest_travel(int delay) const;

private:
    struct Entry {
        EntityId id = no_entity;
        std::uint8_t warp_count = 0;
        std::uint8_t unbroken_ticks = 0;  ///< How many earlier ticks lead up to this one without a warp.
        PastBox box;
    };

    struct TickBodies {
        Tick tick = std::numeric_limits<Tick>::min();
        std::vector<Entry> entries;  ///< In order of id.
        Vec3 longest_step;
    };

    [[nodiscard]] std::size_t slot_of(Tick tick) const;

    /// Null if the tick is not held, or the player was not in it.
    [[nodiscard]] const Entry* entry_at(Tick tick, EntityId player) const;

    Tick tick_ = 0;
    std::vector<TickBodies> frames_;
};

}  // namespace breakwater
