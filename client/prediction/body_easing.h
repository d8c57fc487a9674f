#pragma once

#include <vector>

#include "shared/sim/entity.h"

namespace breakwater {

/// Hides sudden changes in where bodies are thought to be. Each change becomes an offset that fades, so the body
/// glides from where it was drawn. A warp drops the offset, as nobody is drawn between two lives.
class BodyEasing {
public:
    /// An offset falls to a third in `fading_time`.
    explicit BodyEasing(Seconds fading_time) : fading_time_(fading_time) {}

    /// The body's place has just changed. `gap` leads from the new place back to where it was drawn.
    void add(const Entity& body, Vec3 gap, Seconds now);
    void drop(EntityId id);

    [[nodiscard]] Vec3 offset(const Entity& body, Seconds now) const;
    [[nodiscard]] Vec3 velocity(const Entity& body, Seconds now) const {
        return offset(body, now) / -static_cast<float>(fading_time_);
    }

private:
    struct Offset {
        EntityId id = no_entity;
        std::uint8_t warp_count = 0;
        Vec3 gap;
        Seconds since = 0;
    };

    Seconds fading_time_;
    std::vector<Offset> offsets_;  ///< In order of id.
};

}  // namespace breakwater
