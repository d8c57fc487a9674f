#pragma once

#include "shared/brains/legs.h"
#include "shared/world/level.h"

namespace breakwater {

/// Takes a bot along a level's race line, by the action that each point names. The level must have one.
class LineFollower {
public:
    /// `lane` is how far to the left of the line it runs and lands, in m, so that racers do not all meet.
    explicit LineFollower(float lane) : lane_(lane) {}

    /// `pace` is a share of the top speed, for the stretches that need no run-up.
    Controls follow(const Situation& situation, float pace, Legs& legs);

    /// After a teleport it goes on from the nearest point that it has come to before.
    void rejoin(const Level& level, Vec3 feet);

    /// The point that it is heading for. It is past the last once the line has ended.
    [[nodiscard]] std::size_t next_point() const { return next_; }

private:
    struct Stretch {
        RaceHint::Technique action;
        Vec3 end;
        Vec3 along;  ///< Level.
    };

    [[nodiscard]] Stretch stretch(const Situation& situation) const;
    [[nodiscard]] bool has_ended(const Stretch& stretch, const PlayerState& self) const;
    static Controls surf_along(const Situation& situation, const Stretch& stretch, Legs& legs);
    static Controls swim_along(const Situation& situation, const Stretch& stretch, Legs& legs);

    float lane_;
    std::size_t next_ = 0;
    bool has_fallen_ = false;  ///< These two are since the last point.
    bool has_ridden_ = false;
};

}  // namespace breakwater
