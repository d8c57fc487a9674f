#pragma once

#include <deque>

#include "shared/sim/fight/moves.h"

namespace breakwater {

/// Enters moves as a player does, a direction at a time. It reads the motion from the move, so a bot can play any
/// moves file.
class Hands {
public:
    /// Queues the move's charge, motion and press, after whatever is queued.
    void enter(const Move& move);

    /// Queues a numpad direction.
    void hold(int direction, int ticks, Buttons buttons = 0);

    /// Queues a block, crouching if `is_low`.
    void guard(bool is_low, int ticks);

    void let_go() { queue_.clear(); }
    [[nodiscard]] bool are_busy() const { return !queue_.empty(); }

    /// Replaces the axes and buttons of `controls` with the next queued tick's, if there is one.
    void play(Controls& controls);

private:
    struct Grip {
        int direction;
        Buttons buttons;
    };

    std::deque<Grip> queue_;
};

/// How many ticks Hands take from the first direction of a move to its press.
int ticks_to_enter(const Move& move);

}  // namespace breakwater
