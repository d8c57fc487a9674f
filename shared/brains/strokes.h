#pragma once

#include "shared/brains/formation.h"
#include "shared/brains/legs.h"

namespace breakwater {

/// Gets a polo bot about the pool: off the decks, past other swimmers, and in the 2D game under the ball.
class Strokes {
public:
    struct Errand {
        Vec3 place;
        Vec3 look;  ///< A direction.
        float pace = 1;
        bool may_leap = false;  ///< A leap is faster than swimming, but cannot be cut short.
    };

    Controls swim(const Situation& situation, const Pitch& pitch, const BallPath& path, const Errand& errand,
                  Legs& legs);

    /// The wish that the last swim() chose.
    [[nodiscard]] Vec3 wish() const { return wish_; }

private:
    /// Returns the `up` axis.
    float choose_depth(const Situation& situation, const Pitch& pitch, const BallPath& path, const Errand& errand);

    Vec3 wish_;
    int held_up_ticks_ = 0;
    bool is_perched_ = false;  ///< On a deck or a board that is over the place where it wants to be.
};

}  // namespace breakwater
