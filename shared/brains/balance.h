#pragma once

#include "shared/brains/legs.h"

namespace breakwater {

/// Keeps a fighter in an arena of rafts and ledges: it jumps the gaps, steers back when it is knocked off, and does
/// not linger in a current.
class Balance {
public:
    /// Call it on each tick. It gives controls only while one of those comes before walking toward `goal`.
    std::optional<Controls> keep(const Situation& situation, Vec3 goal, Legs& legs);

private:
    std::optional<Controls> fly(const Situation& situation, Vec3 goal, Legs& legs);

    std::optional<Vec3> landing_;  ///< Of the jump that it is making.
    std::optional<Vec3> last_floor_;
    std::uint8_t warp_count_ = 0;
    bool was_struck_ = false;  ///< Since it last stood or swam.
    bool is_fleeing_current_ = false;
    int ticks_until_look_ = 0;
};

}  // namespace breakwater
