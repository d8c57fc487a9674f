#pragma once

#include "shared/brains/legs.h"

namespace breakwater {

/// Keeps a fighter in an arena of rafts and ledges: it jumps the gaps, stops short of a fall, steers back when it
/// is knocked off, leaps ashore or out of a current, and dives out from under a raft.
class Balance {
public:
    /// After a blow it takes `daze_ticks` to think of saving itself.
    explicit Balance(int daze_ticks) : daze_ticks_(daze_ticks) {}

    /// Call it on each tick. It gives controls only while staying safe must override the walk toward `goal`.
    std::optional<Controls> keep(const Situation& situation, Vec3 goal, Legs& legs);

private:
    /// Each gives a wish, and may set `landing_`.
    std::optional<Vec3> walk(const Situation& situation, Vec3 goal);
    std::optional<Vec3> swim(const Situation& situation, Vec3 goal);
    std::optional<Vec3> fly(const Situation& situation);

    /// The nearest place that it knows to be safe.
    [[nodiscard]] Vec3 refuge(const Situation& situation) const;

    int daze_ticks_;
    int dazed_ticks_left_ = 0;
    std::optional<Vec3> landing_;     ///< Of the jump that it is making.
    std::optional<Vec3> last_floor_;  ///< Where it last stood well clear of an edge.
    std::uint8_t warp_count_ = 0;
    std::optional<Vec3> open_water_;  ///< Where it is diving to.
    int roofed_ticks_ = 0;
    bool is_thrown_by_pad_ = false;
    int ticks_until_glance_ = 0;
};

}  // namespace breakwater
